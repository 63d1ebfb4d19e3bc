import type { AttemptResult, PlannedCell, PlannedSuite, RunRecord } from "@seatrial/core";
import type { Budget } from "./budget.ts";
import { ReadyQueue } from "./ready-queue.ts";

export interface Schedule {
  cells: PlannedCell[];
  suites: Pick<PlannedSuite, "id" | "concurrency">[];
  /** Overrides the suites' own. */
  concurrency?: number;
  /** Those of the cells that an earlier coordinator left running. They hold their locks and budget from the start. */
  adopted?: ReadonlySet<PlannedCell>;
  /** Told when no more cells are to start. */
  onStop?(): void;
  budget: Budget;
  signal: AbortSignal;
  /** Resolves once the cell is cleaned up, or with `undefined` if it could not begin. */
  run(cell: PlannedCell): Promise<AttemptResult | undefined>;
}

/** After one of these, the next cell would only meet the same. */
const STOPPING_CODES = new Map<string | undefined, RunRecord["stopReason"]>([
  ["sign_in_timed_out", "sign_in_timed_out"],
  ["evidence_not_written", "disk_error"],
  ["journal_not_written", "disk_error"],
]);

/** The one scheduler: it holds the locks and the budget. Gives the reason why it left cells unstarted, if it did. */
export async function runSchedule({
  cells,
  suites,
  concurrency,
  adopted = new Set(),
  onStop,
  budget,
  signal,
  run,
}: Schedule): Promise<RunRecord["stopReason"]> {
  const slots = concurrency ?? Math.max(...suites.map((suite) => suite.concurrency));
  const queue = new ReadyQueue(cells, concurrency === undefined ? suites : [], slots > 1, adopted);
  const errors: unknown[] = [];
  const overBudget = new Set<PlannedCell>();
  let stopReason: RunRecord["stopReason"];
  let running = 0;
  let oneEnded = Promise.withResolvers<void>();

  const start = async (cell: PlannedCell): Promise<void> => {
    running++;
    const result = await run(cell).catch((error) => void errors.push(error));
    stopReason ??= result === undefined ? "runner_died" : STOPPING_CODES.get(result.code);
    if (stopReason !== undefined) onStop?.();
    budget.settle(cell, result);
    queue.release(cell);
    for (const waiting of takeAffordable(overBudget, budget.freeCents, slots)) queue.putBack(waiting);
    running--;
    oneEnded.resolve();
  };

  for (const cell of adopted) if (budget.reserve(cell, true)) void start(cell);
  for (;;) {
    const mayStart = running < slots && stopReason === undefined && !signal.aborted;
    const cell = mayStart ? queue.take() : undefined;
    if (cell === undefined) {
      if (running === 0) break;
      await oneEnded.promise;
      oneEnded = Promise.withResolvers();
    } else if (budget.reserve(cell)) {
      void start(cell);
    } else {
      queue.release(cell);
      overBudget.add(cell);
    }
  }
  if (errors.length > 0) throw errors[0];
  if (signal.aborted) return "signal";
  return stopReason ?? (overBudget.size > 0 ? "budget_exhausted" : undefined);
}

/** What a cell did not spend may be enough for others. Offering all of them again each time would be quadratic. */
function takeAffordable(waiting: Set<PlannedCell>, freeCents: number, most: number): PlannedCell[] {
  const taken: PlannedCell[] = [];
  for (const cell of waiting) {
    if (taken.length === most) break;
    if (cell.budgetCents > freeCents) continue;
    waiting.delete(cell);
    taken.push(cell);
  }
  return taken;
}
