import type { PlannedCell, PlannedSuite } from "@seatrial/core";
import type { Run } from "./run.ts";

/** How many cells of a suite may be running or waiting for a slot when only the workers limit it. */
const WINDOW = 1000;

export const isLocalLock = (lock: string): boolean => lock.startsWith("local:");
export const staysHere = (cell: PlannedCell): boolean => cell.requires.attended === true;

/** Why a suite's `concurrency` must hold for the whole campaign. Without a reason, it only describes one machine. */
export function reasonToLimit(suite: PlannedSuite, { plan, config }: Pick<Run, "plan" | "config">): string | undefined {
  if (suite.concurrency === 1) return "it does not say that its cells may overlap";
  if (suite.paid && !plan.rehearsal) return "its cells share a provider's rate limits";
  const { mode } = config.suites[suite.id]?.target ?? config.target;
  return mode === "attach" ? "its cells share one target" : undefined;
}

export function suitesAcrossWorkers(run: Pick<Run, "plan" | "config">): Pick<PlannedSuite, "id" | "concurrency">[] {
  return run.plan.suites.map((suite) => ({
    id: suite.id,
    concurrency: reasonToLimit(suite, run) ? suite.concurrency : WINDOW,
  }));
}

/**
 * A `local:` lock binds one host, so it is kept when a cell is placed and not by the scheduler. The exception is one
 * that an attended cell needs too, since a worker may be on the operator's machine.
 */
export function withSharedLocks(cells: PlannedCell[]): PlannedCell[] {
  const neededHere = new Set(cells.filter(staysHere).flatMap(({ locks }) => locks));
  return cells.map((cell) => ({
    ...cell,
    locks: cell.locks.filter((lock) => !isLocalLock(lock) || neededHere.has(lock)),
  }));
}
