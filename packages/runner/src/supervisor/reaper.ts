import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { waitFor } from "@seatrial/core/catalog";
import { readJournal } from "@seatrial/core/fixtures";
import { isFromHere, verify } from "@seatrial/process";
import type { Installation } from "../installation.ts";
import type { Conclusion } from "../state/conclude.ts";
import { releaseDeadCampaignLocks, tryLock } from "../state/locks.ts";
import type { JournalRecord } from "../state/records.ts";
import { type RunDescription, RunState } from "../state/run-state.ts";
import { stateFolder } from "../state/state-folder.ts";
import type { ExecutorListener } from "./executor-process.ts";
import { LocalHost } from "./local-host.ts";

export interface ReapOptions extends ExecutorListener {
  installation: Installation;
  signal: AbortSignal;
  /** Also tries again what has failed before. A `run` does not, so that an old failure never slows a new run. */
  retry?: boolean;
  acceptChanged?: boolean;
  /** Ids of runs whose leftovers the user has dealt with. */
  forget?: string[];
  /** How long to wait for an executor that is finishing its run alone, or for another reaper. */
  waitMs?: number;
}

export interface ReapedRun extends Conclusion {
  runId: string;
  description: RunDescription | undefined;
  /** `left`: something remains. `untried`: likewise, from before. `busy`: another process is at work on it. */
  status: "cleaned" | "left" | "untried" | "busy" | "foreign" | "forgotten";
  interrupted: AttemptResult[];
}

/** Finishes the runs of this user whose processes are proven dead. Running campaigns are neither touched nor listed. */
export async function reap(options: ReapOptions): Promise<ReapedRun[]> {
  const folder = stateFolder("runs");
  const ids = new Set(readdirSync(folder).flatMap((name) => /^([0-9a-f]{10})(\.lock)?$/.exec(name)?.[1] ?? []));
  const reaped: ReapedRun[] = [];
  for (const runId of ids) {
    if (options.signal.aborted) break;
    const state = new RunState(path.join(folder, runId));
    const { description } = state;
    const outcome =
      description && !isFromHere(description.owner) ? { status: "foreign" as const } : await reapRun(state, options);
    if (outcome !== undefined) reaped.push({ runId, description, leftovers: [], interrupted: [], ...outcome });
  }
  releaseDeadCampaignLocks();
  return reaped;
}

type Outcome = Pick<ReapedRun, "status"> & Partial<ReapedRun>;

async function reapRun(state: RunState, options: ReapOptions): Promise<Outcome | undefined> {
  const owner = state.description?.owner;
  // Once the supervisor is dead, whoever holds its lock is another reaper, and the run is not yet clean.
  const isOrphan = owner !== undefined && verify(owner) !== "verified";
  const lock = isOrphan ? await patiently(() => tryLock(state.lockFile), options) : tryLock(state.lockFile);
  if (lock === undefined) return isOrphan ? { status: "busy" } : undefined;
  try {
    if (!(await patiently(() => executorIsGone(state), options))) return { status: "busy" };
    // Read afresh, as an executor may just have finished the run.
    const current = new RunState(state.folder);
    const isForgotten = options.forget?.includes(state.id);
    if (current.description === undefined || isForgotten) {
      if (await current.sweepAll()) current.remove();
      return isForgotten ? { status: "forgotten" } : undefined;
    }
    const wasConcluded = readJournal<JournalRecord>(state.journalFile).at(-1)?.type === "concluded";
    if (wasConcluded && !options.retry) return { status: "untried" };

    const host = new LocalHost(current, lock, options.installation, options);
    const recovery = { retry: true, acceptChanged: options.acceptChanged };
    let problem: string | undefined;
    const finished = await host.recover(recovery).catch((error: Error) => {
      // The journal must stay: with its attempt unrecorded, a resume would take a cell that has run for unstarted.
      problem = error.message;
      return [];
    });
    const { isSettled, ...conclusion } = await host.finish("runner_died", problem);
    return { ...conclusion, status: isSettled ? "cleaned" : "left", interrupted: finished.map(({ result }) => result) };
  } finally {
    lock.release();
  }
}

function executorIsGone(state: RunState): boolean {
  if (!existsSync(state.folder)) return true;
  const lock = tryLock(state.executorLockFile);
  lock?.release();
  return lock !== undefined;
}

/** Asks once, and then again for as long as the options allow. */
async function patiently<Value>(
  ask: () => Value | false | undefined,
  { waitMs = 0, signal }: ReapOptions,
): Promise<Value | undefined> {
  const answer = ask() || undefined;
  if (answer !== undefined || waitMs === 0) return answer;
  return waitFor<Value>({ timeoutMs: waitMs, signal, intervalMs: 100 }, ask).catch(() => undefined);
}
