import { setTimeout as sleep } from "node:timers/promises";
import { withDeadline } from "@seatrial/core/catalog";
import type { ExecutorProcess } from "./executor-process.ts";

const ANSWER_MS = 3000;
const RECHECK_MS = 1000;

interface Expectation {
  timer: NodeJS.Timeout;
  /** The fixture entry whose teardown is running, if it is one. */
  teardownKey: string | undefined;
  isDue: boolean;
}

/**
 * An executor keeps its own deadlines, unless its event loop is blocked. So once one has passed, the executor is asked
 * for a sign of life and ended without it. Before then, a suite may block for as long as it likes.
 */
export class HangWatch {
  readonly #executor: ExecutorProcess;
  readonly #expectations = new Map<string, Expectation>();
  /** What was overdue when the executor was ended for hanging. */
  readonly hung = { names: [] as string[], teardownKeys: [] as string[], wasAlone: false };

  constructor(executor: ExecutorProcess) {
    this.#executor = executor;
  }

  expect(name: string, withinMs: number, teardownKey?: string): void {
    this.clear(name);
    const timer = setTimeout(() => this.#check(name, expectation), withinMs).unref();
    const expectation: Expectation = { timer, teardownKey, isDue: false };
    this.#expectations.set(name, expectation);
  }

  clear(name: string): void {
    clearTimeout(this.#expectations.get(name)?.timer);
    this.#expectations.delete(name);
  }

  clearAll(): void {
    for (const name of this.#expectations.keys()) this.clear(name);
  }

  /** One cell, or all, has been told to stop. Until it has, the executor may block only within a teardown's deadline. */
  async expectStop(name: string | undefined): Promise<void> {
    const isStopping = (): boolean => (name === undefined ? this.#expectations.size > 0 : this.#expectations.has(name));
    do {
      if (!(await this.#answers()) && this.teardownKeys().length === 0) await this.#executor.kill();
      await sleep(RECHECK_MS, undefined, { ref: false });
    } while (isStopping() && !this.#executor.hasExited);
  }

  /** The teardowns that are running. Each keeps its own deadline, even in a cancelled run. */
  teardownKeys(): string[] {
    return [...this.#expectations.values()].flatMap(({ teardownKey }) => teardownKey ?? []);
  }

  async #check(name: string, expectation: Expectation): Promise<void> {
    expectation.isDue = true;
    if (await this.#answers()) {
      if (this.#expectations.get(name) === expectation) this.expect(name, RECHECK_MS, expectation.teardownKey);
      return;
    }
    if (this.#expectations.get(name) !== expectation || this.#executor.hasExited) return;
    this.hung.wasAlone = this.#expectations.size === 1;
    for (const [overdueName, { isDue, teardownKey }] of this.#expectations) {
      if (isDue && teardownKey === undefined) this.hung.names.push(overdueName);
      if (isDue && teardownKey !== undefined) this.hung.teardownKeys.push(teardownKey);
    }
    await this.#executor.kill();
  }

  #answers(): Promise<boolean> {
    const answered = withDeadline({ timeoutMs: ANSWER_MS }, () => this.#executor.call("ping"));
    return answered.then(
      () => true,
      () => false,
    );
  }
}
