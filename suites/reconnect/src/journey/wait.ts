import { CellBlocked, CellFailure, DeadlineError, problemOf, waitFor } from "@seatrial/core/catalog";
import { verify } from "@seatrial/process";
import type { Service } from "./driver.ts";

interface Wait {
  /** Its exit ends the wait at once. */
  service: Service | undefined;
  timeoutMs: number;
  signal: AbortSignal;
  intervalMs?: number;
  /** What to throw, given what the last try threw and what the service printed. */
  giveUp(cause: unknown[]): Error;
}

export function isRefusal(error: unknown): boolean {
  return [401, 403].includes(problemOf(error)?.httpStatus ?? 0);
}

export function notStarted(cause: unknown[]): Error {
  return new CellFailure("server_not_started", { failureClass: "infrastructure", cause });
}

/** Tries until there is an answer. While a server comes up, a failure only means "not yet", unless it refuses the token. */
export async function untilAnswered<Value>(
  wait: Wait,
  attempt: () => Promise<Value | undefined | false>,
): Promise<Value> {
  const { service, giveUp, ...bound } = wait;
  let lastError: unknown;
  try {
    return await waitFor(bound, async () => {
      if (service && verify(service.proof()) !== "verified") throw new DeadlineError("wait_timed_out");
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof CellBlocked || isRefusal(error)) throw error;
        lastError = error;
        return undefined;
      }
    });
  } catch (error) {
    if (!(error instanceof DeadlineError) || bound.signal.aborted) throw error;
    throw giveUp([lastError, service?.diagnostics()].filter(Boolean));
  }
}
