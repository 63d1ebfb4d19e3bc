import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { acquireLock, type Lock, LockHeldError, ProcessError } from "@seatrial/process";

/** Makes `out`, and keeps other merges out of it. The lock lies inside, so that it binds other users and hosts too. */
export function lockMerge(out: string): Lock {
  try {
    return acquireLock(path.join(out, ".merge.lock"));
  } catch (error) {
    if (error instanceof LockHeldError) throw new UsageError(`Another merge is writing to ${out}: ${error.message}`);
    throw error instanceof ProcessError ? new UsageError(error.message) : error;
  }
}
