import { CellBlocked, CellFailure, waitFor } from "@seatrial/core/catalog";
import type { ChallengeTurn } from "@seatrial/oracle";
import { codesAmong, describeRuns, usageOf } from "../diagnostics.ts";
import type { Journey } from "../journey.ts";
import type { Agent, Attachment, Connection, Run, Task } from "../platform-api.ts";
import { firstDifference } from "./difference.ts";

/** The task, and who is to do it on which connection. */
export interface Work {
  task: Task;
  agent: Agent;
  connection: Connection;
}

/** What a turn added to the task. */
interface Activity {
  runs: Run[];
  attachments: Attachment[];
}

export interface Turn extends Activity {
  challenge: ChallengeTurn;
  /** The successful run that uploaded the file, or else the last successful one. */
  run: Run;
}

const NOTHING: Activity = { runs: [], attachments: [] };

export function promptFor({ driver, cell }: Journey, { prompt, fileName }: ChallengeTurn): string {
  return [prompt, driver.deliveryRequest?.(fileName, cell.axes)].filter(Boolean).join(" ");
}

/** Sends the follow-up, unless the limits leave no room for its run. */
export async function sendFollowUp(journey: Journey, work: Work, challenge: ChallengeTurn): Promise<Turn> {
  // A reply can be folded into a run that the platform has just added, which would then not count for this turn.
  const earlier = await withinTurn(journey, async () => {
    const activity = await readActivity(journey, work);
    return !isBusy(activity) && activity;
  });
  const { maxRuns, budgetCents } = journey.cell.config;
  if (earlier.runs.length >= maxRuns) throw new CellFailure("run_limit_exceeded");
  if (spentCents(earlier) >= budgetCents) throw new CellFailure("budget_exceeded");
  await journey.pages.sendReply(work.task, promptFor(journey, challenge));
  return awaitTurn(journey, work, challenge, earlier);
}

/** Waits for the turn's runs, and fails unless one succeeded on the selected connection and environment. */
export async function awaitTurn(
  journey: Journey,
  work: Work,
  challenge: ChallengeTurn,
  earlier: Activity = NOTHING,
): Promise<Turn> {
  const activity = await settle(journey, work, challenge, earlier);
  const run = uploaderOf(activity, challenge) ?? activity.runs.findLast(({ status }) => status === "succeeded");
  if (run === undefined) {
    throw blockOf([...earlier.runs, ...activity.runs]) ?? (await runFailure(journey, activity.runs));
  }

  const selected = { connectionId: work.connection.id, environmentId: journey.choices.environment.id };
  // A run that never started may name no connection. One that names another has spent on it.
  for (const judged of [run, ...activity.runs.filter(({ connectionId }) => connectionId !== undefined)]) {
    const subject = firstDifference(judged === run ? selected : { connectionId: selected.connectionId }, judged);
    if (subject !== undefined) throw new CellFailure("run_attribution_mismatch", { subject });
  }
  return { ...activity, challenge, run };
}

function settle(journey: Journey, work: Work, challenge: ChallengeTurn, earlier: Activity): Promise<Activity> {
  const { cell, api, company, driver } = journey;
  const { config } = cell;
  let quiet: { runCount: number; since: number } | undefined;
  return withinTurn(journey, async () => {
    const all = await readActivity(journey, work);
    if (all.runs.length > config.maxRuns) throw new CellFailure("run_limit_exceeded");
    if (spentCents(all) > config.budgetCents) throw new CellFailure("budget_exceeded");

    const runs = without(all.runs, earlier.runs);
    if (runs.length === 0 || isBusy(all)) return undefined;
    const activity = { runs, attachments: without(all.attachments, earlier.attachments) };
    if (uploaderOf(activity, challenge) !== undefined) return activity;
    if (await api.hasQueuedWork?.(company, work.task)) {
      quiet = undefined;
      return undefined;
    }
    // Nothing tells whether a repair run is coming, so only a turn without its file waits for one.
    if (quiet?.runCount !== runs.length) quiet = { runCount: runs.length, since: performance.now() };
    return performance.now() - quiet.since >= driver.repairWindowMs && activity;
  });
}

function withinTurn({ cell }: Journey, ask: () => Promise<Activity | false | undefined>): Promise<Activity> {
  return waitFor({ timeoutMs: cell.config.turnTimeoutMs, signal: cell.signal, code: "turn_timed_out" }, ask);
}

function isBusy({ runs }: Activity): boolean {
  return runs.some(({ status }) => status === "active");
}

// Runs first, so that the attachments include all that a finished run uploaded.
async function readActivity({ api, company }: Journey, { task, agent }: Work): Promise<Activity> {
  return { runs: await api.listRuns(company, agent.id), attachments: await api.listAttachments(company, task) };
}

function uploaderOf({ runs, attachments }: Activity, { fileName }: ChallengeTurn): Run | undefined {
  return runs.findLast(
    ({ id, status }) =>
      status === "succeeded" && attachments.some((one) => one.fileName === fileName && one.runId === id),
  );
}

/** A target lacks nothing that one of the task's runs had. */
function blockOf(runs: Run[]): CellBlocked | undefined {
  const lack = runs.every((run) => run.lack) ? runs[0]?.lack : undefined;
  return lack && new CellBlocked("blocked_target", lack.code, { subject: lack.subject });
}

async function runFailure({ api, company }: Journey, runs: Run[]): Promise<CellFailure> {
  if (runs.every(({ status }) => status === "cancelled")) return new CellFailure("run_cancelled");
  const { diagnostics } = await describeRuns(api, company, runs);
  const providerCode = diagnostics.find((code) => code.startsWith("provider_"));
  if (providerCode !== undefined) return new CellFailure(providerCode, { failureClass: "provider" });
  return new CellFailure("run_failed", { subject: codesAmong(runs.map(({ errorCode }) => errorCode)) });
}

function spentCents({ runs }: Activity): number {
  return usageOf(runs).model.costCents ?? 0;
}

function without<Item extends { id: string }>(items: Item[], earlier: Item[]): Item[] {
  return items.filter(({ id }) => !earlier.some((one) => one.id === id));
}
