import type { AttemptResult, PlannedCell } from "@seatrial/core";

/** The campaign's cap. A cell starts only if the whole of its own budget still fits. */
export class Budget {
  #freeCents: number;

  constructor(maxCents: number = Number.POSITIVE_INFINITY, spentCents = 0) {
    this.#freeCents = maxCents - spentCents;
  }

  get freeCents(): number {
    return this.#freeCents;
  }

  reserve({ budgetCents }: PlannedCell, isRunning = false): boolean {
    if (!isRunning && budgetCents > 0 && budgetCents > this.#freeCents) return false;
    this.#freeCents -= budgetCents;
    return true;
  }

  /** Swaps the reservation for what the attempt is charged. */
  settle(cell: PlannedCell, result: AttemptResult | undefined): void {
    this.#freeCents += cell.budgetCents - (result === undefined ? 0 : chargeOf(result, cell));
  }
}

/** Unknown cost is not zero: unless an attempt's spend is known in full, it is charged its whole budget. */
export function chargeOf({ usage, outcome, rehearsal }: AttemptResult, { budgetCents }: PlannedCell): number {
  if (rehearsal) return 0;
  const known = (usage?.model.costCents ?? 0) + (usage?.runtime?.costCents ?? 0);
  const isPriced = usage?.model.costCents !== undefined && ["reported", "estimated"].includes(usage.model.status);
  const isWhole = isPriced && usage?.runtime?.status !== "unavailable" && outcome !== "interrupted";
  const neverBegan = usage === undefined && !["passed", "failed", "interrupted"].includes(outcome);
  return isWhole || neverBegan ? known : Math.max(known, budgetCents);
}
