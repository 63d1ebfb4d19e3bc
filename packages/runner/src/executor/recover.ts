import { existsSync } from "node:fs";
import type { Problem } from "@seatrial/core";
import { attemptFolder } from "@seatrial/core/campaign";
import { CellFailure, hashDefinition, type SuiteContext, type SuiteInPlan } from "@seatrial/core/catalog";
import { contextFor } from "@seatrial/core/config";
import {
  type FixtureEntry,
  isLeftOver,
  orderFixtures,
  readJournal,
  replayFixtures,
  tearDown,
} from "@seatrial/core/fixtures";
import { DEADLINE_REACHED } from "../attempt/attempt.ts";
import { messagesOf } from "../attempt/errors.ts";
import { AttemptHistory } from "../attempt/history.ts";
import { sealAttempt, stageFor } from "../attempt/seal.ts";
import type { Recorder, Workshop } from "../attempt/workshop.ts";
import type { Installation } from "../installation.ts";
import type { Finished, Recovery } from "../protocol.ts";
import { hasCampaign } from "../state/conclude.ts";
import type { JournalRecord } from "../state/records.ts";
import { finalResourceOf } from "../state/resources.ts";
import type { RunDescription, SuiteReference } from "../state/run-state.ts";
import { asErrand, importSuite, suiteFileOf } from "../suites/load.ts";
import { mindingMasks } from "./masked-receipt.ts";

export const RUNNER_DIED: Problem = { outcome: "interrupted", code: "runner_died", failureClass: "infrastructure" };

/** Tears down what the journal shows as still there, and records each attempt that was cut off. */
export async function recover(workshop: Workshop, installation: Installation, request: Recovery): Promise<Finished[]> {
  const { state, run } = workshop;
  const records = readJournal<JournalRecord>(state.journalFile);
  const entries = replayFixtures(records);
  const cutOff = unsealedAttempts(records);
  const due = entries.filter((entry) => entry.ending === undefined || (request.retry && isLeftOver(entry)));

  const contexts = await findDefinitions(due, run, installation, request);
  await tearDown(due, ({ intent }) => {
    const context = contexts.get(intent.suiteId) ?? { config: run.config, options: {}, rehearsal: run.rehearsal };
    return workshop.hostFor(context, recorderFor(workshop, cutOff.get(intent.tag)));
  });

  if (cutOff.size === 0 || !hasCampaign(run)) return [];
  const finished: Finished[] = [];
  for (const [tag, history] of cutOff) {
    const { cell, attempt } = history.start;
    // It was sealed just before its process died.
    if (existsSync(attemptFolder(run.campaignFolder, cell.id, attempt))) continue;
    const problem = request.overdueCells?.includes(cell.id) ? DEADLINE_REACHED : RUNNER_DIED;
    history.apply({ type: "problem", problem }, history.lastMs);
    const own = entries.filter(({ intent }) => intent.tag === tag);
    const ending = { stage: stageFor(workshop, tag), resources: own.map(finalResourceOf), durationMs: history.lastMs };
    const messages = own.filter(isLeftOver).flatMap(({ error }) => messagesOf(error));
    finished.push({
      result: await sealAttempt(workshop, history, ending),
      messages: workshop.redactor.value(messages),
    });
  }
  return finished;
}

/** Loads a suite that a run names. Unless a change is accepted, changed code is not run. */
export async function reloadSuite(
  { source, definitionHash }: SuiteReference,
  run: RunDescription,
  installation: Installation,
  acceptChanged = false,
): Promise<SuiteInPlan> {
  if (!acceptChanged && hashDefinition(suiteFileOf(source, installation)) !== definitionHash) {
    throw new CellFailure("suite_changed", { subject: source });
  }
  const whole = await importSuite(source, installation);
  const suite = run.errand === undefined ? whole : asErrand(whole, run.errand);
  return { suite, source, definitionHash, context: contextFor(suite, run.config, run.rehearsal) };
}

/** Gives each entry its definition, or else the error that says why its teardown cannot run. */
async function findDefinitions(
  due: FixtureEntry[],
  run: RunDescription,
  installation: Installation,
  { acceptChanged, hopeless = {} }: Recovery,
): Promise<Map<string, SuiteContext>> {
  const contexts = new Map<string, SuiteContext>();
  for (const reference of run.suites) {
    const own = due.filter(({ intent }) => intent.suiteId === reference.id);
    if (own.length === 0) continue;
    try {
      const { suite, context } = await reloadSuite(reference, run, installation, acceptChanged);
      const definitions = orderFixtures(suite.fixtures ?? []);
      contexts.set(reference.id, context);
      for (const entry of own) {
        const code = hopeless[entry.intent.key];
        const definition = definitions.get(entry.intent.fixture);
        if (code !== undefined) entry.error = new CellFailure(code);
        else entry.definition = definition && mindingMasks(definition);
      }
    } catch (cause) {
      const error = new CellFailure(cause instanceof CellFailure ? cause.code : "suite_unavailable", { cause });
      for (const entry of own) entry.error = error;
    }
  }
  return contexts;
}

function unsealedAttempts(records: JournalRecord[]): Map<string, AttemptHistory> {
  const histories = new Map<string, AttemptHistory>();
  for (const record of records) {
    if (record.type === "attempt") histories.set(record.tag, new AttemptHistory(record));
    else if (record.type === "sealed") histories.delete(record.tag);
    else if ("atMs" in record) histories.get(record.tag)?.apply(record, record.atMs);
  }
  return histories;
}

function recorderFor(workshop: Workshop, history: AttemptHistory | undefined): Recorder {
  return {
    cellId: history?.start.cell.id,
    record(facts) {
      if (history !== undefined) history.apply({ type: "facts", facts }, history.lastMs);
      else if (facts.findings) workshop.note({ type: "findings", findings: facts.findings });
    },
    debug: () => {},
  };
}
