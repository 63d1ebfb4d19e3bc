import { isRouteModel } from "../routes/same-model.ts";
import type { Cost, Tokens } from "./usage.ts";

/** US dollars for a million tokens. Cached tokens cost as much as other input unless they have a price. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
}

export type Pricer = (models: string[], tokens: Tokens) => Cost | undefined;

const libraryProviders = new Map([
  ["bedrock", "aws"],
  ["xai", "x-ai"],
]);

/** Prices a call by the first of its model names that the config knows, else that the price library knows. */
export async function loadPricer(provider: string, prices: Record<string, Price> = {}): Promise<Pricer> {
  // Its bundled data only: nothing is fetched.
  const { calcPrice } = await import("@pydantic/genai-prices");

  const fromConfig = (model: string, tokens: Tokens): Cost | undefined => {
    const names = Object.keys(prices);
    const name = names.find((name) => name === model) ?? names.find((name) => isRouteModel(model, { model: name }));
    const price = name === undefined ? undefined : prices[name];
    return price && { cents: centsAt(price, tokens), source: "config" };
  };

  const fromLibrary = (model: string, tokens: Tokens): Cost | undefined => {
    const usage = {
      input_tokens: tokens.inputTokens,
      cache_read_tokens: tokens.cachedInputTokens,
      cache_write_tokens: tokens.cacheWriteTokens,
      output_tokens: tokens.outputTokens,
    };
    const found =
      provider === "gateway"
        ? calcPrice(usage, model.slice(model.lastIndexOf("/") + 1))
        : calcPrice(usage, model, { providerId: libraryProviders.get(provider) ?? provider });
    return found ? { cents: found.total_price * 100, source: "library" } : undefined;
  };

  return (models, tokens) =>
    [fromConfig, fromLibrary].flatMap((price) => models.flatMap((model) => price(model, tokens) ?? []))[0];
}

function centsAt({ input, output, cachedInput = input, cacheWrite = input }: Price, tokens: Tokens): number {
  const uncached = tokens.inputTokens - tokens.cachedInputTokens - tokens.cacheWriteTokens;
  const microdollars =
    uncached * input +
    tokens.cachedInputTokens * cachedInput +
    tokens.cacheWriteTokens * cacheWrite +
    tokens.outputTokens * output;
  return microdollars / 10_000;
}
