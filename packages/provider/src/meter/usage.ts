export interface Tokens {
  /** All input, with the tokens that were read from or written to a cache. */
  inputTokens: number;
  cachedInputTokens: number;
  cacheWriteTokens: number;
  /** With reasoning tokens. */
  outputTokens: number;
}

export interface Cost {
  cents: number;
  source: "provider" | "config" | "library";
}

export interface Spend {
  tokens?: Tokens;
  cost?: Cost;
  /** Whether the provider may have billed more than `tokens` shows, as after a stream that broke off. */
  partial: boolean;
}

export interface Usage extends Tokens {
  calls: number;
  /** Absent when no call had a price: unknown is not zero. */
  costCents?: number;
  /** `partial`: some calls had no price or no full count, so the cost is a lower bound. */
  costStatus: "reported" | "estimated" | "partial" | "unpriced";
  /** Whether every call that may have been billed had a full token count. */
  complete: boolean;
}

export function totalUsage(calls: readonly Spend[]): Usage {
  const total = (key: keyof Tokens): number => calls.reduce((sum, call) => sum + (call.tokens?.[key] ?? 0), 0);
  const costs = calls.flatMap((call) => call.cost ?? []);
  return {
    calls: calls.length,
    inputTokens: total("inputTokens"),
    cachedInputTokens: total("cachedInputTokens"),
    cacheWriteTokens: total("cacheWriteTokens"),
    outputTokens: total("outputTokens"),
    costCents: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost.cents, 0) : undefined,
    costStatus: costStatusOf(calls, costs),
    complete: !calls.some((call) => call.partial),
  };
}

function costStatusOf(calls: readonly Spend[], costs: Cost[]): Usage["costStatus"] {
  if (costs.length === 0) return "unpriced";
  if (calls.some((call) => call.partial || (call.tokens && !call.cost))) return "partial";
  return costs.every((cost) => cost.source === "provider") ? "reported" : "estimated";
}
