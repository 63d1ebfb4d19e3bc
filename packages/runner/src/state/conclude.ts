import { existsSync } from "node:fs";
import path from "node:path";
import type { Resource, RunRecord } from "@seatrial/core";
import { readPlan, removePartialFiles, runFile, writeJsonFile } from "@seatrial/core/campaign";
import { type FixtureEntry, isLeftOver, openJournal, readJournal, replayFixtures } from "@seatrial/core/fixtures";
import type { Installation, Reported } from "../installation.ts";
import { forgetBegunIfRecorded } from "./begun.ts";
import { markProgressEnded } from "./progress-file.ts";
import type { JournalRecord } from "./records.ts";
import { finalResourceOf, isUnremoved } from "./resources.ts";
import type { RunDescription, RunState } from "./run-state.ts";
import { systemCode } from "./state-folder.ts";

export interface Leftover extends Resource {
  suiteId: string;
}

export interface Conclusion {
  leftovers: Leftover[];
  reported?: Reported;
  /** Why the campaign's folder could not be finished. The journal is then kept, so that `reap` can do it. */
  reportProblem?: string;
}

/** Writes the run's record and the reports. Whichever process is the last alive does this. */
export async function conclude(
  state: RunState,
  { finishCampaign }: Installation,
  stopReason: RunRecord["stopReason"],
): Promise<Conclusion> {
  const { description } = state;
  const records = readJournal<JournalRecord>(state.journalFile);
  const leftovers = replayFixtures(records).filter(isLeftOver).map(withSuite);
  try {
    let reported: Reported | undefined;
    if (description?.served && hasCampaign(description)) writeRunRecord(state, description, records, undefined);
    if (description?.reports && hasCampaign(description)) {
      removePartialFiles(description.campaignFolder);
      forgetBegunIfRecorded(description.campaignFolder);
      writeRunRecord(state, description, records, stopReason);
      markProgressEnded(description.campaignFolder);
      reported = await finishCampaign(description.campaignFolder, { signKey: description.signKey });
    }
    if (leftovers.length > 0) markConcluded(state);
    return { leftovers, reported };
  } catch (error) {
    const isSystemError = (error as NodeJS.ErrnoException).syscall !== undefined;
    return { leftovers, reportProblem: isSystemError ? systemCode(error) : (error as Error).message };
  }
}

/** Ends every process that is still the run's, and deletes the journal if nothing is left to do. */
export async function settle(state: RunState, { leftovers, reportProblem }: Conclusion): Promise<boolean> {
  if (!(await state.sweepAll())) return false;
  state.removePrivateFolder("");
  const isSettled = leftovers.length === 0 && reportProblem === undefined;
  if (isSettled) state.remove();
  return isSettled;
}

/** False once the folder has been deleted, moved or replaced: nothing is then written there. */
export function hasCampaign({ campaignFolder, campaignId, reports }: RunDescription): boolean {
  if (!reports) return existsSync(campaignFolder);
  return existsSync(path.join(campaignFolder, "plan.json")) && readPlan(campaignFolder).campaignId === campaignId;
}

function writeRunRecord(
  state: RunState,
  { campaignFolder, startedAt }: RunDescription,
  records: JournalRecord[],
  stopReason: RunRecord["stopReason"],
): void {
  const attemptTags = new Set(records.flatMap((record) => (record.type === "attempt" ? record.tag : [])));
  const everUnremoved = new Set(
    records.flatMap((record) => (record.type === "ended" && isUnremoved(record.ending) ? record.key : [])),
  );
  const resources = replayFixtures(records)
    .filter(({ intent }) => !attemptTags.has(intent.tag) || everUnremoved.has(intent.key))
    .map(withSuite);
  const finishedAt = new Date().toISOString();
  const common = { schema: "seatrial.run", version: 1, finishedAt, resources } as const;

  if (!existsSync(runFile(campaignFolder, state.id))) {
    const findings = records.flatMap((record) => (record.type === "findings" ? record.findings : []));
    const run: RunRecord = { ...common, runId: state.id, startedAt, stopReason, findings };
    writeJsonFile(runFile(campaignFolder, state.id), run);
    return;
  }
  // History is never rewritten: what a later `reap` removed goes into a record of its own.
  const sinceConcluded = records.slice(records.findLastIndex((record) => record.type === "concluded") + 1);
  const isNews = (record: JournalRecord): boolean =>
    record.type === "ended" && everUnremoved.has(record.key) && !isUnremoved(record.ending);
  if (!sinceConcluded.some(isNews)) return;
  const run: RunRecord = { ...common, runId: `${state.id}-${Date.now()}`, startedAt: finishedAt, findings: [] };
  writeJsonFile(runFile(campaignFolder, run.runId), run);
}

function withSuite(entry: FixtureEntry): Leftover {
  return { ...finalResourceOf(entry), suiteId: entry.intent.suiteId };
}

function markConcluded(state: RunState): void {
  const journal = openJournal<JournalRecord>(state.journalFile);
  journal.append({ type: "concluded" });
  journal.close();
}
