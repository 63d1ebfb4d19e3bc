import { statSync } from "node:fs";
import type { Problem } from "@seatrial/core";

export const LEASE_CHECK_MS = 250;
export const LEASE_LOST: Problem = { outcome: "interrupted", code: "lease_lost", failureClass: "infrastructure" };

/** A file and no message, because a paused worker sends none, and an executor that was busy reads them late. */
export function holdsLease(leaseFile: string): boolean {
  return Date.now() < (statSync(leaseFile, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}
