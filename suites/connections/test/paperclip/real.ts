// What the tests against the real server share.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Result } from "@seatrial/core";
import { closeAll } from "@seatrial/process";
import { type Cli, createCli, realProgram, tempFolder } from "@seatrial/testing";
import { findPrograms } from "../../src/paperclip/managed/programs.ts";
import type { ServerOptions } from "../../src/paperclip/managed/server.ts";

export const VERSION = "2026.916.1";
export const CLAUDE = "paperclip/claude/legacy/local";
export const commands = {
  paperclipai: realProgram("connections", "paperclipai"),
  opencode: realProgram("connections", "opencode"),
};

export function cliWith(config: object): Cli {
  const cli = createCli();
  cli.write("qa.json", config);
  return cli;
}

export function rehearse(...ids: string[]): string[] {
  const selection = ids.flatMap((id) => ["--id", id]);
  return ["run", "--suite", "paperclip", "--rehearse", "--show-errors", "--config", "qa.json", ...selection];
}

export function resultsOf(cli: Cli): Result[] {
  return cli.json<{ results: Result[] }>("normalized-results.json").results;
}

/** Folders for a server that a test file starts itself, to attach to. */
export function ownServer(): ServerOptions & { remove(): Promise<void> } {
  const [folder = "", stateDir = ""] = ["home", "state"].map((name) => mkdtempSync(`/tmp/st-${name}-`));
  async function remove(): Promise<void> {
    await closeAll(stateDir);
    for (const made of [folder, stateDir]) rmSync(made, { recursive: true, force: true });
  }
  return { folder, stateDir, programs: findPrograms(commands), remove };
}

/** A copy of Paperclip's runner, linked against the pinned glibc 2.39. */
export function relinkedRunner(): string {
  const folder = tempFolder("/tmp");
  chmodSync(folder, 0o755);
  const runner = path.join(folder, "paperclip-runnerd");
  copyFileSync(findPrograms(commands).runner as string, runner);
  const patchelf = realProgram("connections", "patchelf", "conda");
  const libraries = path.join(patchelf, "../../x86_64-conda-linux-gnu/sysroot/lib64");
  const loader = path.join(libraries, "ld-linux-x86-64.so.2");
  const searchPath = `${libraries}:/lib/x86_64-linux-gnu:/lib64`;
  execFileSync(patchelf, ["--set-interpreter", loader, "--force-rpath", "--set-rpath", searchPath, runner]);
  return runner;
}

/** The processes of this network namespace, which holds nothing but the tests. */
export function processesHere(): { pid: number; uid: number; command: string }[] {
  const listing = execFileSync("ps", ["-A", "-ww", "-o", "netns=,pid=,uid=,stat=,args="], { encoding: "utf8" });
  const rows = listing.split("\n").map((line) => line.trim().split(/\s+/));
  const namespace = rows.find(([, pid]) => Number(pid) === process.pid)?.[0];
  return rows
    .filter(([netns, , , state]) => netns === namespace && !state?.startsWith("Z"))
    .map(([, pid, uid, , ...words]) => ({ pid: Number(pid), uid: Number(uid), command: words.join(" ") }));
}

export function variableOf(pid: number, name: string): string | undefined {
  const entries = readFileSync(`/proc/${pid}/environ`, "utf8").split("\0");
  return entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
}
