import { UsageError } from "@seatrial/core/errors";
import { EvidenceError } from "@seatrial/evidence";

/** A bad key or a newer format is for the user to put right, so it is shown without a stack. */
export function asUsageError<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof EvidenceError ? Object.assign(new UsageError(error.message), { code: error.code }) : error;
  }
}

export function isNewerFormat(error: unknown): boolean {
  return (error as { code?: unknown }).code === "newer_format";
}
