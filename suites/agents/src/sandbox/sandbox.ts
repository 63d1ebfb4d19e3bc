import { PassThrough, type Readable } from "node:stream";
import { CellFailure, type SuiteContext, withDeadline } from "@seatrial/core/catalog";
import { launch, type OwnedProcess } from "@seatrial/process";
import type { Launch, Start } from "../drivers/driver.ts";
import type { Options } from "../options.ts";
import { confinementFor, type Installation } from "./confinement.ts";
import { createFolders, type Folders } from "./folders.ts";

interface Bound {
  signal: AbortSignal;
  timeoutMs: number;
  /** The failure's code when time runs out. */
  code: string;
}

export interface Sandbox {
  folders: Folders;
  confined: boolean;
  /** Runs `work`, which starts the agent, within a deadline. Nothing of the agent's is alive afterwards. */
  run<Value>(bound: Bound, work: (start: Start) => Promise<Value>): Promise<Value>;
  /** What the agent printed in the newest run, on each stream. */
  output(): Buffer[];
  /** The end of that, for a person. */
  lastWords(): string;
}

export interface SandboxPlan extends SuiteContext<Options>, Installation {
  privateFolder: string;
  processFolder: string;
}

const maxOutputBytes = 8 * 1024 * 1024;
const graceMs = 500;

/** A fresh home, temp folder and workspace, and a way to run one program in them. */
export async function createSandbox(plan: SandboxPlan): Promise<Sandbox> {
  const folders = await createFolders(plan.privateFolder);
  const confinement = await confinementFor(folders, plan);
  let child: OwnedProcess | undefined;
  let printed: Buffer[][] = [];

  async function start({ args, env, input }: Launch, signal: AbortSignal, onFlood: () => void): ReturnType<Start> {
    const [command = "", ...rest] = [...confinement, plan.program, ...args];
    const started = await launch({
      command,
      args: rest,
      name: "agent",
      cwd: folders.workspace,
      env: { HOME: folders.home, TMPDIR: folders.temp, DO_NOT_TRACK: "1", ...env },
      stdin: input === undefined ? "pipe" : { text: input },
      stateDir: plan.processFolder,
      signal,
    });
    child = started;
    printed = [started.stdout, started.stderr].map((stream) => keep(stream, onFlood));
    // A command that the agent left running would hold its output open. `run` reports a failure to close.
    started.exited.then(() => started.close({ graceMs })).catch(() => {});
    return { stdin: started.stdin, exited: started.exited, stdout: started.stdout.pipe(new PassThrough()) };
  }

  async function run<Value>(bound: Bound, work: (start: Start) => Promise<Value>): Promise<Value> {
    const flood = new AbortController();
    const onFlood = (): void => flood.abort(new CellFailure("agent_wrote_too_much"));
    const signal = AbortSignal.any([bound.signal, flood.signal]);
    try {
      return await withDeadline({ ...bound, signal }, (stopped) => work((request) => start(request, stopped, onFlood)));
    } finally {
      await child?.close({ graceMs });
    }
  }

  return {
    folders,
    confined: confinement.length > 0,
    run,
    output: () => printed.map((chunks) => Buffer.concat(chunks)),
    lastWords: () => child?.diagnostics() ?? "",
  };
}

function keep(stream: Readable, onFlood: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > maxOutputBytes) onFlood();
    else chunks.push(chunk);
  });
  return chunks;
}
