import { existsSync } from "node:fs";
import path from "node:path";
import type { AttemptResult, Plan, PlannedCell } from "@seatrial/core";
import { attemptNumbers, dispatchFile, isBlocked, readPlan, readResult } from "@seatrial/core/campaign";
import { cellsToRun, UsageError } from "@seatrial/core/catalog";
import type { AttemptOrder } from "../protocol.ts";
import { type Begun, unrecordedAttempts } from "../state/begun.ts";
import type { CatalogRequest } from "../suites/catalog.ts";
import { chargeOf } from "./budget.ts";

const STAND_IN_TIMEOUT_MS = 60_000;

/** A campaign that is being picked up again. */
export interface Earlier {
  folder: string;
  plan: Plan;
  /** The suites and config of the plan, as paths from the current folder. */
  request: CatalogRequest;
  /** The newest attempt of each attempted cell. */
  newest: Map<string, AttemptResult>;
  /** The orders that record each attempt which died beyond the reach of this host's `reap`, by cell. */
  lost: Map<string, AttemptOrder>;
  spentCents: number;
}

/** Without its queue, a cell that is still on a worker would run a second time. */
export function refuseIfDispatched(folder: string): void {
  if (!existsSync(dispatchFile(folder))) return;
  throw new UsageError(
    `${folder} may still have cells on workers. Add --queue with the same URL to adopt them. ` +
      `If that queue and its workers are gone for good, delete ${dispatchFile(folder)} first.`,
  );
}

export function readEarlier(given: string, builtIns: string[]): Earlier {
  const folder = path.resolve(given);
  const plan = readPlan(given);
  const { workFolder, configFile } = plan.invocation;
  const locate = (file: string): string => {
    const found = path.resolve(folder, workFolder, file);
    // A campaign's folder may come from elsewhere, so nothing in it is ever run.
    if (found.startsWith(folder + path.sep))
      throw new UsageError(`${given} names a file inside itself, which is never loaded.`);
    return found;
  };
  const sources = plan.suites.map(({ source, definitionHash }) => [
    builtIns.includes(source) ? source : locate(source),
    definitionHash,
  ]);
  const expectedHashes: Record<string, string> = Object.fromEntries(sources);
  const request = {
    suites: Object.keys(expectedHashes),
    expectedHashes,
    configFile: configFile && locate(configFile),
    rehearsal: plan.rehearsal,
  };

  const newest = new Map<string, AttemptResult>();
  const unrecorded = new Map(unrecordedAttempts(folder).map((begun) => [begun.cellId, begun]));
  const lost = new Map<string, AttemptOrder>();
  let spentCents = 0;
  for (const cell of cellsToRun(plan)) {
    for (const attempt of attemptNumbers(folder, cell.id)) {
      const result = readResult(folder, cell.id, attempt);
      newest.set(cell.id, { ...result, attempt });
      spentCents += chargeOf(result, cell);
    }
    const begun = unrecorded.get(cell.id);
    if (begun?.attempt === (newest.get(cell.id)?.attempt ?? 0) + 1) {
      lost.set(cell.id, lostAttempt(cell, begun));
      spentCents += cell.budgetCents;
    }
  }
  return { folder, plan, request, newest, lost, spentCents };
}

function lostAttempt({ id, suiteId, axes }: PlannedCell, { attempt, tag }: Begun): AttemptOrder {
  const code = "runner_lost";
  const standIn: AttemptOrder["standIn"] = {
    problem: { outcome: "interrupted", code, failureClass: "infrastructure" },
    resources: [{ fixture: "any fixture", tag, status: "unknown", code }],
  };
  return { cell: { id, suiteId, axes }, attempt, timeoutMs: STAND_IN_TIMEOUT_MS, standIn };
}

/** The cells that are still to do, as the suites describe them under today's config. */
export function cellsToResume({ plan, newest, lost }: Earlier, today: Plan, retryFailed: boolean): PlannedCell[] {
  const current = new Map(today.cells.map((cell) => [cell.id, cell]));
  return cellsToRun(plan)
    .filter(({ id }) => {
      const outcome = lost.has(id) ? "interrupted" : newest.get(id)?.outcome;
      return outcome === undefined || isBlocked(outcome) || (retryFailed && outcome !== "passed");
    })
    .map(({ id }) => {
      const cell = current.get(id);
      if (cell !== undefined) return cell;
      throw new UsageError(
        `With this config the campaign's cell ${id} does not exist. Restore the config, or start a new campaign.`,
      );
    });
}
