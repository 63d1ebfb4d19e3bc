import { addAbortListener } from "node:events";

/** Stops waiting for work that takes no signal. */
export async function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  if (!signal) return work;
  const aborted = Promise.withResolvers<never>();
  const listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  return Promise.race([work, aborted.promise]).finally(() => listener[Symbol.dispose]());
}
