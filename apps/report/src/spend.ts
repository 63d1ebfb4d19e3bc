import { formatCents, formatNumber } from "./words.ts";

/** What is known to have been spent, and how many attempts know their cost how well. */
export interface Spend {
  cents: number;
  priced: number;
  estimated: number;
  partial: number;
  unpriced: number;
  unknown: number;
}

export const NO_SPEND: Spend = { cents: 0, priced: 0, estimated: 0, partial: 0, unpriced: 0, unknown: 0 };

export function addSpend(first: Spend, second: Spend = NO_SPEND): Spend {
  if (second === NO_SPEND) return first;
  return {
    cents: first.cents + second.cents,
    priced: first.priced + second.priced,
    estimated: first.estimated + second.estimated,
    partial: first.partial + second.partial,
    unpriced: first.unpriced + second.unpriced,
    unknown: first.unknown + second.unknown,
  };
}

export function isIncomplete({ partial, unpriced, unknown }: Spend): boolean {
  return partial + unpriced + unknown > 0;
}

/** Unknown cost is never shown as zero. Gives `undefined` if nothing was metered or paid for. */
export function formatSpend(spend: Spend): string | undefined {
  if (spend.priced === 0) {
    if (!isIncomplete(spend)) return undefined;
    return spend.unpriced > 0 && spend.partial + spend.unknown === 0 ? "unpriced" : "unknown";
  }
  const qualifier = isIncomplete(spend) ? "at least " : spend.estimated > 0 ? "about " : "";
  return qualifier + formatCents(spend.cents);
}

/** Such as "2 partial, 1 unpriced". */
export function spendCaveats(spend: Spend): string {
  return (["partial", "unpriced", "unknown"] as const)
    .flatMap((kind) => (spend[kind] > 0 ? `${formatNumber(spend[kind])} ${kind}` : []))
    .join(", ");
}
