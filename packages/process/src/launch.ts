import { Readable, Writable } from "node:stream";
import { claimOn } from "./claim.ts";
import type { CloseOptions } from "./close.ts";
import { errorCode } from "./errors.ts";
import { startHeadless } from "./headless.ts";
import { Tail } from "./output.ts";
import type { Proof } from "./proof.ts";
import { ProcessRecord } from "./record.ts";
import { type LaunchSpec, type Program, resolveSpec, type Substrate } from "./spec.ts";
import type { Exit, Start, Started } from "./started.ts";

export interface OwnedProcess extends AsyncDisposable {
  proof: Proof;
  /** Never rejects. Descendants may still be running: `close` ends them. */
  exited: Promise<Exit>;
  /** Open only with `stdin: "pipe"`. */
  stdin: Writable;
  /** Everything from the first byte on. Reading is optional. Under tmux, this is the terminal: both streams in one. */
  stdout: Readable;
  stderr: Readable;
  /** The last 16 KiB of both streams, without control characters. Not redacted. */
  diagnostics(): string;
  /** The names of this process's variables that the child did not get. */
  droppedEnv: string[];
  /** `headless` also when tmux was asked for and could not be used. */
  substrate: Substrate;
  /** Under tmux, the shell command with which an operator can watch. */
  attachCommand?: string;
  /** Ends the process and its descendants. Resolves only once they are proven gone. Safe to repeat. */
  close(options?: CloseOptions): Promise<void>;
}

/** Starts a program that any process can later find and end, given `stateDir`. */
export async function launch(spec: LaunchSpec): Promise<OwnedProcess> {
  const { program, droppedEnv } = resolveSpec(spec);
  const tmux = spec.substrate === "tmux" ? await import("./tmux.ts") : undefined;
  const start = await tmux?.tmuxSubstrate();
  try {
    if (start) return { ...(await own(start, program, spec)), droppedEnv, substrate: "tmux" };
  } catch (error) {
    // This error gets here only if the program has not run and whatever tmux created is proven gone.
    if (errorCode(error) !== "tmux_failed") throw error;
  }
  return { ...(await own(startHeadless, program, spec)), droppedEnv, substrate: "headless" };
}

async function own(
  start: Start,
  program: Program,
  { stateDir, signal }: LaunchSpec,
): Promise<Omit<OwnedProcess, "droppedEnv" | "substrate">> {
  signal?.throwIfAborted();
  const record = await ProcessRecord.create(stateDir, program.name);
  const owner = claimOn(record);
  const tail = new Tail();
  let started: Started;
  try {
    signal?.throwIfAborted();
    started = await start({ ...program, env: { ...program.env, ...owner.env } }, { owner, tail, record });
    signal?.throwIfAborted();
  } catch (error) {
    await owner.close({ graceMs: 0 });
    throw error;
  }

  const { proof, exited, stdout, attachCommand } = started;
  // Its pid was its own until now, which keeps the orphans in its session traceable however long it ran.
  const exitNoted = exited.then(() => record.add([proof], { flush: false })).catch(() => {});

  async function close(options?: CloseOptions): Promise<void> {
    signal?.removeEventListener("abort", closeOnAbort);
    await owner.close(options);
    await Promise.all([started.release(), exitNoted]);
  }
  // A failure here keeps the record, so the caller's own `close` or `closeAll` reports it.
  const closeOnAbort = (): void => void close().catch(() => {});
  signal?.addEventListener("abort", closeOnAbort);

  return {
    proof,
    exited,
    stdin: started.stdin ?? new Writable().end(),
    stdout,
    stderr: started.stderr ?? Readable.from([]),
    diagnostics: () => tail.text(),
    attachCommand,
    close,
    [Symbol.asyncDispose]: () => close(),
  };
}
