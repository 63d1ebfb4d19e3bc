import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Cell, Facts, Problem } from "@seatrial/core";
import { checkpointsOf, type SuiteInPlan, withDeadline } from "@seatrial/core/catalog";
import { FixtureRegistry } from "@seatrial/core/fixtures";
import type { Stage } from "@seatrial/evidence";
import type { AttemptOrder, Finished } from "../protocol.ts";
import type { AttemptStep } from "../state/records.ts";
import { resourceOf } from "../state/resources.ts";
import { createCell } from "./cell.ts";
import { messagesOf, problemFrom } from "./errors.ts";
import { AttemptHistory } from "./history.ts";
import { holdsLease, LEASE_CHECK_MS, LEASE_LOST } from "./lease.ts";
import { sealAttempt, stageFor } from "./seal.ts";
import type { Recorder, Workshop } from "./workshop.ts";

/** How long a stopped cell may take to unwind before its teardown begins without it. */
const UNWIND_MS = 1000;
const MAX_MESSAGES = 20;
const MAX_MESSAGE_LENGTH = 4000;
const STOPPED = new Error("The attempt has been stopped, or is over.");

export const DEADLINE_REACHED: Problem = { outcome: "failed", code: "cell_deadline_reached", failureClass: "product" };

/** The attempt that started whatever is running now, so that a stray error fails that cell alone. */
export const currentAttempt: AsyncLocalStorage<Attempt> = new AsyncLocalStorage();

export function newTag(): string {
  return randomUUID().slice(-12);
}

/** The one attempt runner: runs the cell, tears its fixtures down and seals its evidence. */
export class Attempt implements Recorder {
  readonly workshop: Workshop;
  readonly history: AttemptHistory;
  readonly registry: FixtureRegistry;
  readonly stage: Stage;
  readonly cellId: string;
  isSigningIn = false;
  withholdsMessages = false;
  /** The suite's `run` has returned or been abandoned. */
  isOver = false;
  /** The suite's `run`, until it returns. One that ignores its signal outlasts the attempt. */
  stillRunning: Promise<void> | undefined;
  #isSealing = false;
  readonly #loaded: SuiteInPlan;
  readonly #timeoutMs: number;
  readonly #leaseFile: string | undefined;
  readonly #standIn: AttemptOrder["standIn"];
  readonly #cell: Cell;
  readonly #controller = new AbortController();
  readonly #stopped = Promise.withResolvers<void>();
  readonly #began = performance.now();
  readonly #messages = new Set<string>();
  readonly #attaching: Promise<unknown>[] = [];

  constructor(
    workshop: Workshop,
    loaded: SuiteInPlan,
    campaign: FixtureRegistry,
    { timeoutMs, tag = newTag(), leaseFile, standIn, ...order }: AttemptOrder,
  ) {
    const { suite, context } = loaded;
    const checkpoints = checkpointsOf(suite, order.cell.axes, context);
    const host = workshop.hostFor(context, this);
    this.workshop = workshop;
    this.cellId = order.cell.id;
    this.history = new AttemptHistory({
      type: "attempt",
      ...order,
      tag,
      checkpoints,
      startedAt: new Date().toISOString(),
    });
    const { signal } = this.#controller;
    this.registry = new FixtureRegistry({
      fixtures: suite.fixtures ?? [],
      suiteId: suite.id,
      tag,
      signal,
      host,
      campaign,
    });
    this.stage = stageFor(workshop, tag);
    this.#loaded = loaded;
    this.#timeoutMs = timeoutMs;
    this.#leaseFile = leaseFile;
    this.#standIn = standIn;
    this.#cell = createCell(this, host.services);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  run(): Promise<Finished> {
    return currentAttempt.run(this, async () => {
      this.workshop.note(this.history.start);
      if (this.#standIn) this.stop(this.#standIn.problem);
      else await this.#runCell();
      await this.registry.tearDown();
      for (const { error } of this.registry.entries) this.#addMessages(error);
      await Promise.allSettled(this.#attaching);

      this.#isSealing = true;
      const ending = {
        stage: this.stage,
        resources: this.#standIn?.resources ?? this.registry.entries.map(resourceOf),
        durationMs: this.elapsedMs(),
      };
      const result = await sealAttempt(this.workshop, this.history, ending);
      const messages = result.outcome === "passed" ? [] : [...this.#messages].map((text) => this.#printable(text));
      return { result, messages };
    });
  }

  /** A cell that has already ended keeps its own outcome. */
  stop(problem: Problem): void {
    if (this.signal.aborted) return;
    this.step({ type: "problem", problem });
    this.#controller.abort(STOPPED);
    this.#stopped.resolve();
  }

  /** Before each step. After a pause, the cell's own timers can fire ahead of the lease's. */
  throwIfStopped(): void {
    this.#checkLease();
    this.signal.throwIfAborted();
  }

  /** Gives false if it is too late for the error to count. */
  blame(error: unknown): boolean {
    const isFromStop = error === STOPPED || (error instanceof Error && error.cause === STOPPED);
    if (isFromStop) return true;
    if (this.#isSealing) return false;
    const problem = problemFrom(error, "unhandled_error");
    this.#addMessages(error);
    this.step({ type: "problem", problem });
    this.stop(problem);
    return true;
  }

  /** From here on the attempt cannot pass, even if the suite catches the error. */
  noteError(error: unknown): void {
    if (this.signal.aborted) return;
    this.#addMessages(error);
    this.step({ type: "problem", problem: problemFrom(error, "unexpected_error") });
  }

  raise(error: unknown): never {
    this.noteError(error);
    throw error;
  }

  step(step: AttemptStep): void {
    if (this.#isSealing) return;
    const atMs = this.elapsedMs();
    this.history.apply(step, atMs);
    this.workshop.note({ ...this.#journalled(step), tag: this.history.start.tag, atMs });
  }

  record(facts: Facts): void {
    this.step({ type: "facts", facts });
  }

  debug(text: string): void {
    if (!this.isSigningIn && !this.withholdsMessages && this.#messages.size < MAX_MESSAGES) this.#messages.add(text);
  }

  /** The evidence is sealed only once this has settled, awaited by the suite or not. */
  track(attaching: Promise<void>): Promise<void> {
    this.#attaching.push(attaching);
    return attaching;
  }

  elapsedMs(): number {
    return Math.round(performance.now() - this.#began);
  }

  async #runCell(): Promise<void> {
    const { attempt, tag } = this.history.start;
    const { suite, context } = this.#loaded;
    this.workshop.noteBegun({ cellId: this.cellId, attempt, tag }, suite.paid === true && !context.rehearsal);
    const deadline = setTimeout(() => this.stop(DEADLINE_REACHED), this.#timeoutMs);
    const leaseWatch = this.#leaseFile && setInterval(() => this.#checkLease(), LEASE_CHECK_MS);
    const returned = this.#callSuite().then(() => {
      this.stillRunning = undefined;
    });
    this.stillRunning = returned;
    await Promise.race([returned, this.#stopped.promise]);
    clearTimeout(deadline);
    clearInterval(leaseWatch);
    if (this.signal.aborted) await withDeadline({ timeoutMs: UNWIND_MS }, () => returned).catch(() => {});
    // A cell that blocked the event loop kept its own timer from firing.
    else if (this.elapsedMs() > this.#timeoutMs) this.stop(DEADLINE_REACHED);
    this.#requireEveryCheckpoint();
    this.isOver = true;
    this.#controller.abort(STOPPED);
    // Node reports an unhandled rejection only after the current turn.
    await nextTurn();
  }

  async #callSuite(): Promise<void> {
    const { suite, context } = this.#loaded;
    const { target } = context.config;
    try {
      this.throwIfStopped();
      if (context.rehearsal && target.mode === "attach" && !target.preparedForRehearsal) {
        this.#cell.block("blocked_target", "target_not_prepared_for_rehearsal");
      }
      await suite.run(this.#cell);
    } catch (error) {
      this.noteError(error);
    }
  }

  #checkLease(): void {
    if (this.#leaseFile !== undefined && !holdsLease(this.#leaseFile)) this.stop(LEASE_LOST);
  }

  #requireEveryCheckpoint(): void {
    if (this.history.problem !== undefined) return;
    const [open] = this.history.open;
    const subject = open ?? [...this.history.checkpoints.values()].find(({ status }) => status !== "passed")?.name;
    if (subject === undefined) return;
    const code = open === undefined ? "checkpoint_not_reached" : "checkpoint_left_open";
    this.step({ type: "problem", problem: { outcome: "failed", code, failureClass: "infrastructure", subject } });
  }

  #journalled(step: AttemptStep): AttemptStep {
    if (step.type !== "problem" || step.problem.subject === undefined) return step;
    return { ...step, problem: { ...step.problem, subject: this.workshop.redactor.text(step.problem.subject) } };
  }

  #addMessages(error: unknown): void {
    for (const message of messagesOf(error)) this.debug(message);
  }

  /** Redacted before it is cut, or the cut could leave a piece of a secret that is too short to recognise. */
  #printable(text: string): string {
    const redacted = this.workshop.redactor.text(text);
    const half = MAX_MESSAGE_LENGTH / 2;
    return redacted.length <= MAX_MESSAGE_LENGTH ? redacted : `${redacted.slice(0, half)}\n…\n${redacted.slice(-half)}`;
  }
}
