import { setTimeout as sleep } from "node:timers/promises";
import { CellFailure } from "./errors.ts";

export type Awaitable<Value> = Value | PromiseLike<Value>;

interface Bound {
  timeoutMs: number;
  signal?: AbortSignal;
  /** The code of the failure when time runs out. */
  code?: string;
}

export class DeadlineError extends CellFailure {
  override name = "DeadlineError";
}

/** Settles when the work does, when time runs out or when the signal aborts, even if the work ignores its own signal. */
export async function withDeadline<Value>(
  { timeoutMs, signal, code = "wait_timed_out" }: Bound,
  work: (signal: AbortSignal) => Awaitable<Value>,
): Promise<Value> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stopped = Promise.withResolvers<never>();
  const stop = (reason: unknown): void => {
    stopped.reject(reason);
    controller.abort(reason);
  };
  const onAbort = (): void => stop(signal?.reason);
  const timer = setTimeout(() => stop(new DeadlineError(code)), timeoutMs);
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([stopped.promise, (async () => work(controller.signal))()]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Asks again, ever less often up to `intervalMs`, until the answer is neither `undefined`, `null` nor `false`. */
export function waitFor<Value>(
  { intervalMs = 250, ...bound }: Bound & { intervalMs?: number },
  ask: (signal: AbortSignal) => Awaitable<Value | undefined | null | false>,
): Promise<Value> {
  return withDeadline(bound, async (signal) => {
    for (let pause = intervalMs / 8; ; pause = Math.min(pause * 2, intervalMs)) {
      const answer = await ask(signal);
      if (answer !== undefined && answer !== null && answer !== false) return answer;
      await sleep(pause, undefined, { signal });
    }
  });
}
