import { mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import path from "node:path";
import { Refusal } from "../http/reply.ts";
import type { Platform } from "../platform.ts";
import { add, type Company, find, newId, type Run, type Task } from "../records.ts";
import { converse, type Setting } from "./converse.ts";
import { type Result, spoil } from "./faults.ts";
import { ModelError } from "./model.ts";

const MAX_FILES = 20;
const MAX_FILE_BYTES = 2 ** 20;
const REPAIR_DELAY_MS = 100;

export interface Job {
  platform: Platform;
  company: Company;
  task: Task;
}

/** Returns at once. The run goes on by itself. */
export function startRun(job: Job, prompt: string, isRepair = false): void {
  const { platform, company, task } = job;
  const agent = find(company.agents, task.agentId);
  if (agent.status === "paused") throw new Refusal(409, "The agent is paused.");
  const own = find(company.connections, agent.connectionId);
  const connection = platform.fault === "other-connection" ? { ...own, id: newId("conn") } : own;
  const run = add(company.runs, {
    id: newId("run"),
    agentId: agent.id,
    taskId: task.id,
    connectionId: connection.id,
    environmentId: agent.environmentId,
    status: "running",
    prompt,
    isRepair,
    usage: {},
    log: [],
    stop: new AbortController(),
  });
  work(job, run, { connection, model: agent.model })
    .then((result) => finish(job, run, result))
    .catch((error) => {
      if (run.status !== "running") return;
      run.log.push({
        type: "error",
        text: error instanceof ModelError ? error.message : "A tool call could not be run.",
      });
      run.status = "failed";
    });
}

export function cancelRun(run: Run): void {
  if (run.status === "running") run.status = "cancelled";
  run.stop.abort();
}

async function work({ platform, task }: Job, run: Run, setting: Omit<Setting, "workspace">): Promise<Result> {
  const workspace = await mkdtemp(path.join(platform.folder, "workspace-"));
  try {
    const conversation = await converse(run, task.conversation, { ...setting, workspace });
    return { status: "succeeded", conversation, log: run.log, files: await collectFiles(workspace) };
  } finally {
    await rm(workspace, { recursive: true, force: true });
  }
}

function finish(job: Job, run: Run, honest: Result): void {
  if (run.status !== "running") return;
  const { company, task } = job;
  const { status, conversation, log, files, needsRepair } = spoil(job, run, honest);
  for (const file of files) {
    company.attachments.push({ id: newId("file"), taskId: task.id, agentId: run.agentId, runId: run.id, ...file });
  }
  task.conversation = conversation;
  Object.assign(run, { status, log });
  if (needsRepair) setTimeout(() => repair(job, run), REPAIR_DELAY_MS);
}

function repair(job: Job, run: Run): void {
  try {
    startRun(job, run.prompt, true);
  } catch {
    // The agent was paused or deleted in the meantime.
  }
}

async function collectFiles(workspace: string): Promise<Result["files"]> {
  const files: Result["files"] = [];
  const entries = (await readdir(workspace, { withFileTypes: true })).filter((entry) => entry.isFile());
  for (const { name } of entries.slice(0, MAX_FILES)) {
    const file = path.join(workspace, name);
    if ((await stat(file)).size <= MAX_FILE_BYTES) files.push({ fileName: name, bytes: await readFile(file) });
  }
  return files;
}
