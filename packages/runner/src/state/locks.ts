import { hash } from "node:crypto";
import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/catalog";
import { acquireLock, type Lock, LockHeldError } from "@seatrial/process";
import { stateFolder } from "./state-folder.ts";

/** Gives `undefined` while the lock's owner may be alive. */
export function tryLock(file: string): Lock | undefined {
  try {
    return acquireLock(file);
  } catch (error) {
    if (error instanceof LockHeldError) return undefined;
    throw error;
  }
}

/** Keeps two runs out of one campaign. */
export function lockCampaign(folder: string): Lock {
  const lock = tryLock(path.join(stateFolder("campaigns"), hash("sha256", realpathSync(folder)).slice(0, 32)));
  if (lock === undefined) throw stillRunning(folder);
  return lock;
}

export function stillRunning(folder: string): UsageError {
  return new UsageError(`${folder} is still being run by another process. Wait for that run to end.`);
}

export function releaseDeadCampaignLocks(): void {
  const folder = stateFolder("campaigns");
  for (const name of readdirSync(folder)) tryLock(path.join(folder, name))?.release();
}
