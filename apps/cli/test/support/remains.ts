import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import type { Cli, Running } from "@seatrial/testing";
import { expect, vi } from "vitest";

export const RESOURCES_SUITE: string = path.resolve(import.meta.dirname, "../suites/resources.mjs");

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

interface Listed {
  pid: number;
  parent: number;
  command: string;
}

/** Every process of a test names one of its folders in its arguments. */
function processesOf(cli: Cli): Listed[] {
  return execFileSync("ps", ["-ww", "-eo", "pid=,ppid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(path.dirname(cli.folder)))
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, ...words]) => ({ pid: Number(pid), parent: Number(parent), command: words.join(" ") }));
}

export function executorOf(cli: Cli, { child }: Running): number | undefined {
  return processesOf(cli).find(({ parent }) => parent === child.pid)?.pid;
}

export function remainsOf(cli: Cli): string[] {
  return [
    ...namesIn(path.join(cli.folder, "cloud")).map((name) => `resource ${name}`),
    ...processesOf(cli).map(({ pid, command }) => `process ${pid} ${command}`),
    ...["runs", "campaigns"]
      .flatMap((name) => namesIn(path.join(cli.stateFolder, name)))
      .map((name) => `state ${name}`),
    ...namesIn(cli.tmpFolder)
      .filter((name) => name !== "node-compile-cache")
      .map((name) => `private folder ${name}`),
  ];
}

/** An orphaned executor finishes after the command has gone, so this waits. */
export function expectNothingLeft(cli: Cli, expected: string[] = []): Promise<void> {
  return vi.waitFor(() => expect(remainsOf(cli)).toEqual(expected), { timeout: 30_000, interval: 50 });
}

export function resultsOf(cli: Cli): AttemptResult[] {
  return cli.json<{ results: AttemptResult[] }>("normalized-results.json").results;
}

/** The newest result of each cell, by the last part of its id. */
export function resultsByName(cli: Cli): Record<string, AttemptResult> {
  return Object.fromEntries(resultsOf(cli).map((result) => [path.basename(result.cellId), result]));
}
