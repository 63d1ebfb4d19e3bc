import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { type Cli, createCli, type Running, tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, vi } from "vitest";
import type { Server } from "./server.ts";

export const SUITE: string = path.join(import.meta.dirname, "suite.ts");
const PATIENTLY = { timeout: 90_000, interval: 25 };

type Env = Record<string, string>;

export interface Worker extends Running {
  name: string;
  /** Its home, its state folder and its temp folder. */
  machine: Cli;
}

interface Start {
  args?: string[];
  env?: Env;
  machine?: Cli;
  suite?: string;
}

/** An operator's machine and some workers' machines around one server, and the world that their cells act on. */
export class World {
  readonly folder: string = tempFolder();
  readonly operator: Cli = createCli();
  readonly workers: Worker[] = [];
  readonly server: Server;
  readonly #env: Env;
  readonly #queue: string[];

  constructor(server: Server, env: Env = {}, queue: string[] = ["--queue", server.url]) {
    this.server = server;
    this.#env = { ...env, WORLD: this.folder };
    this.#queue = queue;
    for (const name of ["resources", "gates"]) mkdirSync(path.join(this.folder, name));
    writeFileSync(path.join(this.folder, "log"), "");
  }

  async startWorker({ args = [], env, machine = createCli(), suite = SUITE }: Start = {}): Promise<Worker> {
    const name = `w${this.workers.length + 1}`;
    const running = machine.start(["worker", ...this.#queue, "--suite", suite, ...args], {
      ...this.#env,
      MACHINE: name,
      ...env,
    });
    const worker = { ...running, name, machine };
    this.workers.push(worker);
    onTestFinished(() => {
      this.open(`teardown-${name}`);
      running.child.kill("SIGCONT");
    });
    await running.printed("is ready on");
    return worker;
  }

  /** `firstArgs` are for the first worker alone. */
  startThree(args: string[] = [], firstArgs: string[] = args): Promise<Worker[]> {
    return Promise.all([firstArgs, args, args].map((own) => this.startWorker({ args: own })));
  }

  run(...args: string[]): Running {
    return this.#operate(["--suite", SUITE, ...this.#queue, ...args]);
  }

  runLocally(...args: string[]): Running {
    return this.#operate(args);
  }

  resume(...args: string[]): Running {
    return this.#operate(["--resume", this.campaign, ...this.#queue, ...args]);
  }

  get campaign(): string {
    return this.operator.campaigns().at(-1) as string;
  }

  close(...gates: string[]): void {
    for (const gate of gates) writeFileSync(path.join(this.folder, "gates", gate), "");
  }

  open(...gates: string[]): void {
    for (const gate of gates) rmSync(path.join(this.folder, "gates", gate), { force: true });
  }

  /** The cells that did something, such as `began` or `paid`, in order, on one machine or on any. */
  cellsThat(what: string, machine?: string): number[] {
    return readFileSync(path.join(this.folder, "log"), "utf8")
      .split("\n")
      .map((line) => line.split(" "))
      .filter(([did, , where]) => did === what && (machine ?? where) === where)
      .map(([, n]) => Number(n));
  }

  async until(count: number, what: string, machine?: string): Promise<void> {
    await vi.waitFor(() => expect(this.cellsThat(what, machine).length).toBeGreaterThanOrEqual(count), PATIENTLY);
  }

  results(): Map<number, AttemptResult> {
    const { results } = this.operator.json<{ results: AttemptResult[] }>("normalized-results.json");
    return new Map(results.map((result) => [Number(result.axes.n), result]));
  }

  /** `passed`, or the code, of each cell in order. */
  endings(): string[] {
    return [...this.results()].sort(([first], [second]) => first - second).map(([, { code }]) => code ?? "passed");
  }

  resources(): string[] {
    return readdirSync(path.join(this.folder, "resources"));
  }

  /** No cell ran twice or beside another of its account, the folder is whole, and nothing is left anywhere. */
  async expectOrderly(): Promise<void> {
    const began = this.cellsThat("began");
    expect(began).toEqual([...new Set(began)]);
    expect(this.cellsThat("overlapped")).toEqual([]);
    expect(this.resources()).toEqual([]);
    expect(this.server.call("keys", "*campaign*")).toBe("");
    expect(existsSync(path.join(this.campaign, "dispatched.jsonl"))).toBe(false);
    expect(await this.operator.run(["verify", this.campaign])).toMatchObject({ exitCode: 0 });
    await this.stopWorkers();
    await vi.waitFor(() => expect([this.server.call("keys", "*"), ...this.#remains()]).toEqual([""]), PATIENTLY);
  }

  async stopWorkers(): Promise<void> {
    for (const { child } of this.workers) child.kill("SIGTERM");
    await Promise.all(this.workers.map(({ finished }) => finished));
  }

  #operate(args: string[]): Running {
    return this.operator.start(["run", ...args], { ...this.#env, MACHINE: "operator" });
  }

  #remains(): string[] {
    return [this.operator, ...this.workers.map(({ machine }) => machine)]
      .flatMap(({ stateFolder }) => ["runs", "outboxes"].map((name) => path.join(stateFolder, name)))
      .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []));
  }
}

/** Signals a worker with its executors and its heir, as a machine that freezes or loses power would. */
export function signalMachine({ child }: Worker, signal: NodeJS.Signals): () => void {
  child.kill("SIGSTOP");
  const children = execFileSync("ps", ["-o", "pid=", "--ppid", String(child.pid)], { encoding: "utf8" });
  const pids = children.trim().split(/\s+/).map(Number);
  for (const pid of pids) process.kill(pid, signal);
  child.kill(signal);
  return () => {
    for (const pid of [child.pid as number, ...pids]) process.kill(pid, "SIGCONT");
  };
}
