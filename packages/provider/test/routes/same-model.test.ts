import { expect, test } from "vitest";
import { isRouteModel } from "../../src/index.ts";

test.each([
  ["gpt-5", "gpt-5-2025-08-07", true],
  ["claude-sonnet-4-5", "claude-sonnet-4-5-20250929", true],
  ["anthropic.claude-sonnet-4-5-20250929-v1:0", "us.anthropic.claude-sonnet-4-5-20250929-v1:0", true],
  ["eu.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5-20250929", true],
  ["global.anthropic.claude-opus-4-6-v1", "claude-opus-4-6", true],
  ["deepseek-v1", "deepseek", false],
  ["openai/gpt-5", "gpt-5", true],
  ["gemini-2.0-flash", "models/gemini-2.0-flash-001", true],
  ["gpt-5", "gpt-5-mini", false],
  ["gpt-5", "gpt-5.1", false],
  ["gpt-4.1", "gpt-5.1", false],
  ["claude-sonnet-4", "claude-sonnet-4-5", false],
  ["gemini-2.5-flash", "gemini-2.5-flash-lite", false],
  ["deepseek-v3", "deepseek-v2", false],
  ["gpt-4o-2024-08-06", "gpt-4o-2024-05-13", false],
  ["meta/small", "other/small", false],
  ["gpt-5", "", false],
])("%s answers as %s: %s", (model, name, expected) => {
  expect(isRouteModel(name, { model })).toBe(expected);
});

test("acceptModels adds names", () => {
  expect(isRouteModel("gpt-5-2025-08-07", { model: "fast", acceptModels: ["gpt-5"] })).toBe(true);
});
