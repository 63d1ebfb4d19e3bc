import { chmodSync, readdirSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { waitFor } from "@seatrial/core/catalog";
import { defaultConfig } from "@seatrial/core/config";
import { FixtureRegistry } from "@seatrial/core/fixtures";
import { shellQuote } from "@seatrial/process";
import { type Cli, createCli, tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, vi } from "vitest";
import { deployment } from "../src/nezha/deployment.ts";
import { optionsSchema } from "../src/nezha/options.ts";
import { Pacer } from "../src/nezha/pacer.ts";
import { token } from "../src/nezha/token.ts";
import { NezhaTools } from "../src/nezha/tools.ts";

export const doubleFile = (name: string): string => path.join(import.meta.dirname, "doubles", `${name}.ts`);

export function project(config: object): Cli {
  const cli = createCli();
  cli.write("qa.json", config);
  return cli;
}

export const runOf = (suite: string): string[] => ["run", "--suite", suite, "--config", "qa.json", "--show-errors"];

/** Runs a suite's one cell. `output` is for an assertion's message. */
export async function runCell(
  cli: Cli,
  suite: string,
  env?: Record<string, string>,
): Promise<AttemptResult & { output: string }> {
  const { output } = await cli.run(runOf(suite), env);
  const [result] = cli.json<{ results: [AttemptResult] }>("normalized-results.json").results;
  return { ...result, output };
}

export async function doctorOn(cli: Cli, suite: string, env?: Record<string, string>): Promise<string> {
  return (await cli.run(["doctor", "--suite", suite, "--config", "qa.json"], env)).stdout;
}

export function gapsOf(cli: Cli): string[] {
  return cli.json<{ gaps: { id: string }[] }>("coverage.json").gaps.map(({ id }) => id);
}

/** The config's `commands` for the two doubles. Seatrial passes no variable on, so a script sets them. */
export function nezhaDoubles({ fault = "", receipts = false } = {}): Record<string, string> {
  const scripts = createCli();
  const scriptFor = (name: string): [string, string] => {
    const settings = `DOUBLE_FAULT=${fault} DOUBLE_RECEIPTS=${receipts ? "1" : ""}`;
    const file = scripts.write(
      name,
      `#!/bin/sh\n${settings} exec ${shellQuote(process.execPath)} ${shellQuote(doubleFile(name))} "$@"\n`,
    );
    chmodSync(file, 0o700);
    return [name, file];
  };
  return Object.fromEntries(["nezha-dashboard", "nezha-agent"].map(scriptFor));
}

export interface AttachedNezha {
  cli: Cli;
  /** Where the suite is told to make its folder. */
  folder: string;
  stopAgent(): Promise<void>;
}

/** Starts a nezha that outlives the runs of a test, and gives a project that attaches to it. */
export async function attachedNezha(commands: Record<string, string>): Promise<AttachedNezha> {
  const folders = { private: tempFolder(), process: tempFolder() };
  const services = { config: { ...defaultConfig(), commands }, options: optionsSchema.parse({}), mask: () => {} };
  const host = { services: services as never, folder: (_intent: unknown, kind: keyof typeof folders) => folders[kind] };
  const registry = new FixtureRegistry({ fixtures: [token], host });
  onTestFinished(() => registry.tearDown());
  const secret = await registry.use(token);
  const { baseURL, agent } = await registry.use(deployment);
  await agent.start();

  const folder = tempFolder();
  const cli = project({
    secretFile: "qa.env",
    target: { mode: "attach", baseURL },
    suites: { nezha: { serverId: 1, folder } },
  });
  cli.write("qa.env", `NEZHA_TOKEN=${secret}`);
  // The dashboard lists the server once its agent has connected.
  const bounds = { timeoutMs: 60_000, signal: new AbortController().signal };
  const tools = new NezhaTools({ baseURL, token: secret, pacer: new Pacer(), ...bounds });
  await tools.connect();
  await waitFor({ ...bounds, intervalMs: 1000 }, () => tools.findAgent());
  return { cli, folder, stopAgent: () => agent.stop() };
}

/** Kills a run once it has made its folder, and gives what `reap` then printed. */
export async function killAndReap(cli: Cli, suite: string, folder: string): Promise<string> {
  const running = cli.start(runOf(suite));
  await vi.waitUntil(() => readdirSync(folder).length > 0, { timeout: 60_000, interval: 2 });
  await running.killAll();
  expect(readdirSync(folder)).toHaveLength(1);
  return (await cli.run(["reap"])).output;
}
