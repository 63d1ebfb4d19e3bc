import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { UsageError, withDeadline } from "@seatrial/core/catalog";
import { claim } from "@seatrial/process";
import type { Redactor } from "@seatrial/redaction";
import { APPOINTMENT_PIPE, appoint } from "../appointment.ts";
import { inheritedSecrets } from "../inherited-secrets.ts";
import type { Launcher } from "../launcher.ts";
import type { CallMessage, ExecutorCalls, ExecutorMessage, RunEvent } from "../protocol.ts";
import { learnSecrets, SECRET_PIPE } from "../secret-pipe.ts";
import type { RunState } from "../state/run-state.ts";

export class ExecutorDied extends Error {}

export interface ExecutorListener {
  redactor: Redactor;
  onEvent(event: RunEvent): void;
  /** The executor itself was sent a signal, as happens when a whole process tree is. */
  onSignal?(signal: NodeJS.Signals): void;
}

/** The supervisor's end of one executor: calls go in, and replies, events and redacted output come out. */
export class ExecutorProcess {
  /** Names its processes in the run's state. */
  readonly key: string;
  readonly exited: Promise<void>;
  hasExited = false;
  readonly #child: ChildProcess;
  readonly #listener: ExecutorListener;
  readonly #output: Promise<unknown>;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;

  static async start(state: RunState, launcher: Launcher, listener: ExecutorListener): Promise<ExecutorProcess> {
    const key = `executor-${randomUUID().slice(0, 8)}`;
    const claimed = await claim({ stateDir: state.processFolder(key), name: "executor" });
    const child = launcher.take();
    const executor = new ExecutorProcess(key, child, listener);
    // A suite file can print while it loads, before its executor has announced anything.
    for (const [name, value] of inheritedSecrets()) listener.redactor.add(value, name);
    await claimed.adopt(child.pid);
    const pipe = child.stdio.at(APPOINTMENT_PIPE) as Writable;
    appoint(pipe, { stateFolder: state.folder, supervisorPid: process.pid, env: claimed.env });
    return executor;
  }

  private constructor(key: string, child: ChildProcess, listener: ExecutorListener) {
    this.key = key;
    this.#child = child;
    this.#listener = listener;
    learnSecrets(child.stdio[SECRET_PIPE] as Readable, listener.redactor);
    this.#output = Promise.allSettled([this.#relay("stdout"), this.#relay("stderr")]);
    child.on("message", (message: ExecutorMessage) => this.#receive(message));
    this.exited = new Promise<unknown>((resolve) => child.on("exit", resolve).on("error", resolve)).then(async () => {
      this.hasExited = true;
      await afterPendingMessages();
      for (const call of this.#pending.values()) call.reject(new ExecutorDied());
    });
  }

  call<Method extends keyof ExecutorCalls>(
    method: Method,
    ...[argument]: Parameters<ExecutorCalls[Method]>
  ): ReturnType<ExecutorCalls[Method]> {
    const call = Promise.withResolvers<unknown>();
    const message: CallMessage = { id: ++this.#lastId, method, argument };
    if (this.hasExited) call.reject(new ExecutorDied());
    else this.#pending.set(message.id, call);
    this.#child.send(message, (error) => error && this.kill());
    return call.promise as ReturnType<ExecutorCalls[Method]>;
  }

  /** Ends the executor alone. What it started may still be needed by a teardown. */
  kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.exited;
  }

  /** Waits for the last of its output, which a stray child could hold open for ever. */
  async drain(): Promise<void> {
    await withDeadline({ timeoutMs: 1000 }, () => this.#output).catch(() => {});
  }

  #receive(message: ExecutorMessage): void {
    const { redactor, onEvent, onSignal } = this.#listener;
    if (message.type === "signal") onSignal?.(message.signal);
    else if (message.type !== "reply") onEvent(message);
    else {
      const call = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      const { error, value } = message;
      if (error === undefined) call?.resolve(value);
      else call?.reject(new (error.isUsage ? UsageError : Error)(redactor.text(error.message)));
    }
  }

  /** Output is redacted here, so that it is covered whoever wrote it: the suite, a native module or a child. */
  #relay(stream: "stdout" | "stderr"): Promise<void> {
    const { redactor, onEvent } = this.#listener;
    return pipeline(
      this.#child[stream] as Readable,
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          // A secret is announced before it can be printed, but through another pipe.
          await afterPendingMessages();
          yield chunk;
        }
      },
      redactor.stream().setEncoding("utf8"),
      async (texts: AsyncIterable<string>) => {
        for await (const text of texts) onEvent({ type: "output", stream, text });
      },
    );
  }
}

/** Two turns, so that one whole poll of every pipe lies between. */
async function afterPendingMessages(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
