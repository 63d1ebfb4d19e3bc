import type { PlannedCell } from "@seatrial/core";
import type { PreparedRun } from "@seatrial/runner";
import { lackFinder } from "./lacks.ts";

/** What a run would need and could cost, found without starting anything. */
export interface Forecast {
  cells: { id: string; budgetCents: number; lacks: string[] }[];
  paidCells: number;
  maxCents: number;
  /** What no budget limits, in the suites' words. */
  unbounded: string[];
}

export function spendOf({ cells, freeCents = Number.POSITIVE_INFINITY, plan }: PreparedRun): Omit<Forecast, "cells"> {
  const paid = cells.filter((cell) => cell.budgetCents > 0);
  const budgetCents = paid.reduce((sum, cell) => sum + cell.budgetCents, 0);
  return {
    paidCells: paid.length,
    maxCents: Math.max(0, Math.min(freeCents, budgetCents)),
    unbounded: plan.rehearsal ? [] : [...new Set(cells.flatMap((cell) => cell.requires.unbounded ?? []))],
  };
}

/** With `whyNoWorker`, only an attended cell is judged by what this machine has. */
export async function forecastOf(
  prepared: PreparedRun,
  whyNoWorker?: (cell: PlannedCell) => string | undefined,
): Promise<Forecast> {
  const lacksHere = await lackFinder(prepared.cells, prepared.config, prepared.plan.rehearsal);
  const lacksOf = (cell: PlannedCell): string[] => {
    if (whyNoWorker === undefined || cell.requires.attended) return lacksHere(cell);
    const reason = whyNoWorker(cell);
    return reason === undefined ? [] : [`a worker: ${reason}`];
  };
  const cells = prepared.cells.map((cell) => ({ id: cell.id, budgetCents: cell.budgetCents, lacks: lacksOf(cell) }));
  return { cells, ...spendOf(prepared) };
}
