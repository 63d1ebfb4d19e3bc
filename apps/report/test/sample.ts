import { mkdirSync } from "node:fs";
import path from "node:path";
import {
  type AnySuite,
  type AttemptResult,
  attemptFolder,
  attemptNumbers,
  type Config,
  cellsToRun,
  createPlan,
  type Plan,
  type PlannedCell,
  type RunRecord,
  runFile,
  writeJsonFile,
} from "@seatrial/core";
import { type Content, createStage } from "@seatrial/evidence";
import { createRedactor } from "@seatrial/redaction";
import { finishCampaign } from "@seatrial/report";

export const REVISION = "1f3c9a7be2d4406c8a51b0e97d2c6f4a8b3e5d10";
export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** How an attempt differs from a plain pass. */
export type Try = Partial<AttemptResult> & { files?: Record<string, Content> };

export const FAILED: Try = {
  outcome: "failed",
  code: "wrong_sum",
  failureClass: "product",
  checkpoint: "verified",
  checkpoints: [
    { name: "created", status: "passed", startMs: 0, durationMs: 400 },
    { name: "verified", status: "failed", startMs: 400, durationMs: 500 },
  ],
};
export const BLOCKED: Try = { outcome: "missing_credential", code: "credential_missing", subject: "QA_KEY" };

export interface Sample {
  suite?: Partial<AnySuite>;
  /** A cell's attempts, by default one pass. */
  tries?: Record<string, Try[]> | ((cell: PlannedCell, index: number) => Try[]);
  /** What every attempt has. */
  every?: Try;
  ids?: string[];
  config?: Partial<Config>;
  rehearsal?: boolean;
  shard?: Plan["shard"];
  definitionHash?: string;
  runs?: Partial<RunRecord>[];
  signKey?: string;
  sealed?: boolean;
}

const redactor = createRedactor();
let made = 0;

/** Writes a campaign of `smoke/{claude,codex}/{eu,us}` with the real plan and evidence code, each an hour later. */
export async function writeCampaign(parent: string, sample: Sample = {}): Promise<string> {
  const { tries = {}, every, rehearsal = false, definitionHash = "d".repeat(64) } = sample;
  made += 1;
  const campaignId = `campaign-${String(made).padStart(3, "0")}`;
  const createdAt = new Date(Date.UTC(2026, 5, 1, made)).toISOString();
  const folder = path.join(parent, campaignId);
  const suite = {
    id: "smoke",
    matrix: { agent: ["claude", "codex"], region: ["eu", "us"] },
    checkpoints: ["created", "verified"],
    codes: { wrong_sum: { meaning: "The artifact's sum is wrong.", nextStep: "Read the agent's run log." } },
    run() {},
    ...sample.suite,
  } as AnySuite;
  const config = { expectedFailures: [], budgetCents: 200, ...sample.config } as Config;
  const planned = createPlan({
    campaignId,
    source: every?.source ?? { revision: REVISION, dirty: false },
    invocation: { command: "seatrial", workFolder: "../.." },
    shard: sample.shard,
    selection: { ids: sample.ids },
    suites: [{ suite, context: { config, options: {}, rehearsal }, source: suite.id, definitionHash }],
  });
  const plan = { ...planned, createdAt };
  mkdirSync(folder, { recursive: true });
  writeJsonFile(path.join(folder, "plan.json"), plan);

  for (const [index, cell] of cellsToRun(plan).entries()) {
    for (const tried of typeof tries === "function" ? tries(cell, index) : (tries[cell.id] ?? [{}])) {
      await addAttempt(folder, plan, cell, { ...every, ...tried });
    }
  }
  for (const [index, run] of (sample.runs ?? []).entries()) {
    const startedAt = new Date(Date.parse(createdAt) + index * 1000).toISOString();
    const record = { runId: `run-${index}`, startedAt, finishedAt: startedAt, resources: [], findings: [], ...run };
    writeJsonFile(runFile(folder, record.runId), { schema: "seatrial.run", version: 1, ...record });
  }
  if (sample.sealed !== false) await finishCampaign(folder, { signKey: sample.signKey });
  return folder;
}

async function addAttempt(folder: string, plan: Plan, cell: PlannedCell, { files = {}, ...differences }: Try) {
  const attempt = attemptNumbers(folder, cell.id).length + 1;
  const result: AttemptResult = {
    schema: "seatrial.result",
    version: 1,
    campaignId: plan.campaignId,
    cellId: cell.id,
    suiteId: cell.suiteId,
    axes: cell.axes,
    attempt,
    outcome: "passed",
    cleanup: "passed",
    checkpoints: [
      { name: "created", status: "passed", startMs: 0, durationMs: 400 },
      { name: "verified", status: "passed", startMs: 400, durationMs: 500 },
    ],
    rehearsal: plan.rehearsal,
    assisted: false,
    source: plan.source,
    definitionHash: plan.suites[0]?.definitionHash ?? "",
    startedAt: new Date(Date.parse(plan.createdAt) + attempt * 60_000).toISOString(),
    durationMs: 1000,
    waits: [],
    resources: [],
    ...differences,
  };
  const stage = createStage({ redactor });
  for (const [name, content] of Object.entries(files)) await stage.add(name, content);
  await stage.seal(attemptFolder(folder, cell.id, attempt), () => JSON.stringify(result, null, 2));
}
