// What is recorded for a cell when no worker's own result can be.
import type { Resource } from "@seatrial/core";
import type { Ticket } from "../messages.ts";
import type { Misfit } from "./fleet.ts";
import type { Ending } from "./flights.ts";
import type { StandIn } from "./run.ts";

export function unserved({ reason, lacksSecret }: Misfit): StandIn {
  const outcome = lacksSecret ? "missing_credential" : "blocked_target";
  return { problem: { outcome, code: "no_worker", subject: reason.slice(0, 300) }, resources: [] };
}

export function lockedOut(lock: string): StandIn {
  return { problem: { outcome: "blocked_target", code: "lock_held_by_lost_worker", subject: lock }, resources: [] };
}

/** Without a result the cleanup is unknown, unless a dead worker's journal has been gone through and shows nothing. */
export function unaccounted({ code }: Extract<Ending, { type: "unaccounted" }>, { id, workerId }: Ticket): StandIn {
  const outcome = code === "worker_lost" || code === "worker_died" ? "interrupted" : "failed";
  return {
    problem: { outcome, code, failureClass: "infrastructure", subject: workerId },
    resources: code === "worker_died" ? [] : [unknownFixtures(workerId, id, code)],
  };
}

export function unknownFixtures(workerId: string, tag: string, code: string): Resource {
  return { fixture: `any fixture of ${workerId}`, tag, status: "unknown", code };
}
