import { expect, test } from "vitest";
import { loadPricer } from "../../src/meter/prices.ts";

const tokens = { inputTokens: 100_000, cachedInputTokens: 60_000, cacheWriteTokens: 10_000, outputTokens: 1000 };

test("the config's price comes first, and also covers a dated name", async () => {
  const price = await loadPricer("openai", { "gpt-5": { input: 1, output: 10, cachedInput: 0.5 } });
  expect(price(["gpt-5-2025-08-07"], tokens)).toEqual({ cents: 3 + 3 + 1 + 1, source: "config" });
});

test.each([
  ["anthropic", "claude-sonnet-4-5"],
  ["bedrock", "us.anthropic.claude-sonnet-4-5-20250929-v1:0"],
  ["openrouter", "openai/gpt-5"],
  ["google", "gemini-2.5-flash"],
  ["gateway", "openai/gpt-5"],
])("the library prices %s %s, with cached tokens cheaper", async (provider, model) => {
  const price = await loadPricer(provider);
  const uncached = price([model], { ...tokens, cachedInputTokens: 0 })?.cents ?? 0;
  expect(price(["an-alias", model], tokens)).toEqual({
    source: "library",
    cents: expect.toSatisfy((cents: number) => cents > 0 && cents < uncached),
  });
});

test("an unknown model has no price", async () => {
  expect((await loadPricer("gateway"))(["constructor"], tokens)).toBeUndefined();
});
