import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Problem, RunRecord } from "@seatrial/core";
import { DeadlineError, isUsageError, UsageError, withDeadline } from "@seatrial/core/catalog";
import { acquireLock, type Lock, type Proof, proofOf } from "@seatrial/process";
import type { Installation } from "../installation.ts";
import type { AttemptOrder, CellHost, Finished, Planned, PlanRequest, Recovery, RunEvent } from "../protocol.ts";
import type { Conclusion } from "../state/conclude.ts";
import { type RunDescription, RunState } from "../state/run-state.ts";
import { stateFolder } from "../state/state-folder.ts";
import type { CatalogRequest } from "../suites/catalog.ts";
import type { Survey } from "../suites/survey.ts";
import { ExecutorDied, type ExecutorListener, ExecutorProcess } from "./executor-process.ts";
import { HangWatch } from "./hang-watch.ts";
import { readSource } from "./source.ts";

const LOAD_MS = 120_000;
const MAX_RECOVERIES = 20;
/** The name under which a step outside any cell is watched. */
const RUN = "";

interface Shift {
  executor: ExecutorProcess;
  watch: HangWatch;
  opened?: Promise<void>;
  /** The attempts that its executor has not answered yet. */
  running: Set<Promise<unknown>>;
}

/** One run on this machine: its journal, and an executor that is replaced whenever it dies or hangs. */
export class LocalHost implements CellHost {
  readonly state: RunState;
  readonly #lock: Lock;
  readonly #installation: Installation;
  readonly #listener: ExecutorListener;
  readonly #successors = new WeakMap<Shift, Promise<Shift>>();
  /** The results that a recovery wrote, until their attempts pick them up. */
  readonly #recovered = new Map<string, Finished>();
  #shift: Promise<Shift>;
  #cancellation: Problem | undefined;

  static create(installation: Installation, listener: ExecutorListener): LocalHost {
    const state = new RunState(path.join(stateFolder("runs"), randomUUID().slice(-10)));
    const lock = acquireLock(state.lockFile);
    mkdirSync(state.folder, { mode: 0o700 });
    return new LocalHost(state, lock, installation, listener);
  }

  constructor(state: RunState, lock: Lock, installation: Installation, listener: ExecutorListener) {
    this.state = state;
    this.#lock = lock;
    this.#installation = installation;
    this.#listener = listener;
    this.#shift = this.#startShift();
    // Whoever awaits it gets the error.
    this.#shift.catch(() => {});
  }

  async survey(request: CatalogRequest, signal: AbortSignal): Promise<Survey> {
    const { executor } = await this.#shift;
    return load(() => executor.call("survey", request), signal);
  }

  async plan(request: PlanRequest, signal: AbortSignal): Promise<Planned> {
    const { executor } = await this.#shift;
    const source = await readSource();
    const planning = load(() => executor.call("plan", { ...request, source }), signal);
    // Not sooner, as loading modules would keep this process from starting its executor.
    const meanwhile = [
      import("../state/conclude.ts"),
      import("../state/progress-file.ts"),
      this.#installation.warmUp(),
    ];
    // The redactor builds its tables on first use.
    this.#listener.redactor.text(" ");
    const [planned] = await Promise.all([planning, ...meanwhile]);
    return planned;
  }

  /** From here on, a later process can finish the run. */
  describe(run: Omit<RunDescription, "version" | "owner" | "startedAt" | "workFolder" | "scratchFolder">): void {
    this.state.describe({
      version: 1,
      owner: proofOf(process.pid) as Proof,
      startedAt: new Date().toISOString(),
      workFolder: process.cwd(),
      scratchFolder: path.resolve(tmpdir(), `seatrial-${randomUUID().slice(-8)}`),
      handOverFolder: `/tmp/seatrial-${randomUUID().slice(-8)}`,
      ...run,
    });
  }

  async attempt(order: AttemptOrder): Promise<Finished | undefined> {
    const cellId = order.cell.id;
    // An executor can die before it has begun the attempt, which then has not run at all.
    for (let tries = 0; tries < 3 && this.#cancellation === undefined; tries++) {
      const shift = await this.#shift;
      try {
        shift.opened ??= load(() => shift.executor.call("open"), undefined, false);
        await shift.opened;
        if (this.#cancellation !== undefined) break;
        if (!this.#successors.has(shift)) return await this.#attemptIn(shift, order);
      } catch (error) {
        // A fresh executor cannot load the suites. What has already run still gets its summary.
        if (isUsageError(error)) {
          this.#listener.onEvent({ type: "notice", text: `${cellId} cannot begin. ${error.message}` });
          return undefined;
        }
        if (!(error instanceof ExecutorDied)) throw error;
      }
      await this.#replace(shift);
      const finished = this.#recovered.get(cellId) ?? (await this.#sealedResult(order));
      this.#recovered.delete(cellId);
      if (finished !== undefined) return finished;
    }
    return undefined;
  }

  /** Stops one cell, or else all of them for good. Teardowns go on. */
  async cancel(problem: Problem, cellId?: string): Promise<void> {
    if (cellId === undefined) this.#cancellation ??= problem;
    const { executor, watch } = await this.#shift;
    executor.call("cancel", { problem, cellId }).catch(() => {});
    void watch.expectStop(cellId);
  }

  /** Tears down what is left: with live handles if the executor is there, else from the journal. */
  async close(): Promise<void> {
    const shift = await this.#shift;
    try {
      await closeIn(shift);
    } catch (error) {
      if (!(error instanceof ExecutorDied)) throw error;
      await this.#replace(shift);
    }
  }

  /** For a run whose own processes are dead. */
  async recover(request: Recovery): Promise<Finished[]> {
    this.#shift = this.#recoverIn(await this.#shift, request);
    await this.#shift;
    return [...this.#recovered.values()];
  }

  /** Writes the reports while the executor can still take over, then ends it and settles the journal. */
  async finish(
    stopReason?: RunRecord["stopReason"],
    reportProblem?: string,
  ): Promise<Conclusion & { isSettled: boolean }> {
    const { conclude, settle } = await import("../state/conclude.ts");
    const conclusion = { reportProblem, ...(await conclude(this.state, this.#installation, stopReason)) };
    const shift = await this.#shift.catch(() => undefined);
    await shift?.executor.kill();
    const isSettled = await settle(this.state, conclusion);
    this.#lock.release();
    await shift?.executor.drain();
    return { ...conclusion, isSettled };
  }

  async #attemptIn(shift: Shift, order: AttemptOrder): Promise<Finished> {
    const { executor, watch, running } = shift;
    watch.expect(order.cell.id, order.timeoutMs);
    const answered = executor.call("attempt", order);
    running.add(answered);
    const { lingers, ...finished } = await answered.finally(() => running.delete(answered));
    watch.clear(order.cell.id);
    if (lingers) await this.#outlast(shift, order.cell.id);
    return finished;
  }

  /** Keeps a cell, and so its locks, until its code returns, or until its executor can be ended at no other's cost. */
  async #outlast(shift: Shift, cellId: string): Promise<void> {
    let hasReturned = false;
    const returned = shift.executor.call("awaitReturn", cellId).then(() => {
      hasReturned = true;
    });
    const returnedOrDied = returned.catch(() => {});
    while (shift.running.size > 0 && !hasReturned && !shift.executor.hasExited) {
      await Promise.race([returnedOrDied, Promise.allSettled(shift.running)]);
    }
    if (!hasReturned) await this.#replace(shift);
  }

  async #startShift(): Promise<Shift> {
    let watch: HangWatch | undefined;
    const onEvent = (event: RunEvent): void => {
      if (event.type === "teardown") watch?.expect(event.cellId ?? RUN, event.timeoutMs, event.key);
      this.#listener.onEvent(event);
    };
    const executor = await ExecutorProcess.start(this.state, this.#installation.launcher, {
      ...this.#listener,
      onEvent,
    });
    watch = new HangWatch(executor);
    return { executor, watch, running: new Set() };
  }

  /** Every attempt that the old executor was running waits for the same recovery. */
  #replace(old: Shift): Promise<Shift> {
    let successor = this.#successors.get(old);
    if (successor === undefined) {
      successor = this.#succeed(old);
      this.#successors.set(old, successor);
      this.#shift = successor;
    }
    return successor;
  }

  async #succeed(old: Shift): Promise<Shift> {
    // What it fails to remove with its live handles is still in the journal.
    if (!old.executor.hasExited) await closeIn(old).catch(() => {});
    await old.executor.kill();
    const { names, teardownKeys, wasAlone } = old.watch.hung;
    // Beside other cells, a teardown may only have been held up by one of them, so it gets another try.
    const hopeless = Object.fromEntries((wasAlone ? teardownKeys : []).map((key) => [key, "teardown_timed_out"]));
    return this.#recoverIn(await this.#startShift(), { overdueCells: names, hopeless });
  }

  /** A teardown can hang or end this executor too. The next one then passes it over, and runs the others. */
  async #recoverIn(first: Shift, request: Recovery): Promise<Shift> {
    const hopeless = { ...request.hopeless };
    const suspects = new Set<string>();
    let shift = first;
    for (let tries = 1; ; tries++) {
      try {
        shift.watch.expect(RUN, LOAD_MS);
        const finished = await shift.executor.call("recover", { ...request, hopeless });
        for (const one of finished) this.#recovered.set(one.result.cellId, one);
        break;
      } catch (error) {
        if (!(error instanceof ExecutorDied)) throw error;
        if (tries === MAX_RECOVERIES)
          throw new Error("Each new executor dies. Run `seatrial reap` once that is solved.");
      }
      for (const key of shift.watch.teardownKeys()) {
        if (shift.watch.hung.teardownKeys.includes(key)) hopeless[key] = "teardown_timed_out";
        else if (suspects.has(key)) hopeless[key] = "teardown_failed";
        suspects.add(key);
      }
      shift = await this.#startShift();
    }
    shift.watch.clearAll();
    await this.state.sweepAll((key) => key !== shift.executor.key);
    return shift;
  }

  /** The executor may have died between sealing an attempt and saying so. */
  async #sealedResult({ cell, attempt }: AttemptOrder): Promise<Finished | undefined> {
    const { attemptFolder, readResult } = await import("@seatrial/core/campaign");
    const campaign = this.state.description?.campaignFolder ?? "";
    if (!existsSync(attemptFolder(campaign, cell.id, attempt))) return undefined;
    return { result: readResult(campaign, cell.id, attempt), messages: [] };
  }
}

async function closeIn({ executor, watch }: Shift): Promise<void> {
  watch.expect(RUN, LOAD_MS);
  await executor.call("close");
  watch.clear(RUN);
}

/** Loading runs a suite's own code, which may hang or end its process. */
async function load<Value>(call: () => Promise<Value>, signal?: AbortSignal, isFirstLoad = true): Promise<Value> {
  try {
    return await withDeadline({ timeoutMs: LOAD_MS, signal }, call);
  } catch (error) {
    const hasDied = error instanceof ExecutorDied;
    if (!(error instanceof DeadlineError || (hasDied && isFirstLoad))) throw error;
    const what = hasDied ? "The executor ended while it loaded the suites" : "The suites took over two minutes to load";
    throw new UsageError(`${what}. Move what a suite file does at its top level into run() or a fixture.`);
  }
}
