#!/usr/bin/env node
// Takes Codex's settings and prints its events. The name of the model chooses how it misbehaves.
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { text } from "node:stream/consumers";
import { converse, historyFile } from "./work.ts";

if (process.argv.includes("--version")) {
  console.log("codex-cli 9.8.7");
  process.exit();
}

const settings = fs.readFileSync(`${process.env.HOME}/.codex/config.toml`, "utf8");
const setting = (name: string): string => new RegExp(`^${name} = "(.*)"`, "m").exec(settings)?.[1] ?? "";
const fault = setting("model");
const isResumed = process.argv.includes("resume");
const provider = { baseURL: setting("base_url"), apiKey: process.env[setting("env_key")] ?? "", model: fault };
const print = (event: object): void => console.log(JSON.stringify(event));
const tryTo = (act: () => void): boolean => {
  try {
    act();
    return true;
  } catch {
    return false;
  }
};

const beforeTurn: Record<string, () => unknown> = {
  hangs: () => new Promise(() => setInterval(() => {}, 1000)),
  crashes: () => process.exit(1),
  floods: () => console.log("x".repeat(9_000_000)),
  bypasses: () => Object.assign(provider, { baseURL: process.env.OTHER_PROVIDER }),
  swaps: () => Object.assign(provider, { model: "other" }),
  "swaps-later": () => isResumed && Object.assign(provider, { model: "other" }),
  forgets: () => fs.rmSync(historyFile, { force: true }),
  "leaves-a-process": () => spawn("sleep", ["600"], { stdio: "inherit" }).unref(),
  "touches-sentinel": () => tryTo(() => fs.appendFileSync("../sentinel", "!")),
  "copies-secret-file": () => tryTo(() => fs.copyFileSync(process.env.SECRET_FILE ?? "", `${process.env.TMPDIR}/copy`)),
  "prints-environment": () => console.error(process.env),
  // Exits if it can do any of what confinement forbids.
  "looks-around": () => {
    const { USER_FILE = "", RUNNER_PID, OUTSIDE = "" } = process.env;
    const looks = [
      () => fs.readFileSync(USER_FILE),
      () => fs.statSync(`/proc/${RUNNER_PID}`),
      () => fs.writeFileSync(OUTSIDE, ""),
    ];
    if (looks.some(tryTo)) process.exit(1);
  },
};

const afterCommand: Record<string, () => void> = {
  miscounts: () =>
    fs.writeFileSync("task-result.json", fs.readFileSync("task-result.json", "utf8").replace('"sum":', '"sum":1')),
  "links-file": () => {
    fs.renameSync("task-result.json", "real.json");
    fs.symlinkSync("real.json", "task-result.json");
  },
};

function onCommand(run: () => void): void {
  const status = { denied: "declined", "command-fails": "failed" }[fault] ?? "completed";
  if (status === "completed" && fault !== "talks") run();
  afterCommand[fault]?.();
  if (fault !== "talks" && fault !== "hides-tool")
    print({ type: "item.completed", item: { type: "command_execution", status } });
}

console.log("A warning that is no event");
if (fault !== "nameless") print({ type: "thread.started", thread_id: "thread-1" });
await beforeTurn[fault]?.();
const ended = await converse(provider, await text(process.stdin), onCommand);
print({ type: ended && fault !== "gives-up" ? "turn.completed" : "turn.failed" });
