import { once } from "node:events";
import { readlinkSync, rmSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { acquireLock, closeAll, type Lock, LockHeldError } from "@seatrial/process";
import { BrowserError } from "./errors.ts";

const SINGLETON_FILES = ["SingletonLock", "SingletonSocket", "SingletonCookie"];

/** Each Chromium is also recorded inside its profile, where the next owner looks, whatever its own state folder is. */
export function profileStateDir(profile: string): string {
  return path.join(profile, ".seatrial-processes");
}

/** Takes the profile for this process alone, and clears away what a dead owner left. */
export async function lockProfile(profile: string): Promise<Lock> {
  const lock = takeLock(profile);
  try {
    const [survivor] = (await closeAll(profileStateDir(profile))).survivors;
    if (survivor) throw locked(profile, `An earlier browser may still run. End it, then delete ${survivor.file}.`);
    if (await isOpenInChromium(profile)) throw locked(profile, "Close the Chromium window that has it open.");
    // Chromium trusts the pid and host name in these, so stale ones can make it refuse to start.
    for (const name of SINGLETON_FILES) rmSync(path.join(profile, name), { force: true });
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}

function takeLock(profile: string): Lock {
  try {
    return acquireLock(path.join(profile, ".seatrial-lock"));
  } catch (error) {
    throw error instanceof LockHeldError ? locked(profile, error.message) : error;
  }
}

// A Chromium that somebody started by hand holds no lock of ours, but listens on this socket.
async function isOpenInChromium(profile: string): Promise<boolean> {
  try {
    const socket = connect(readlinkSync(path.join(profile, "SingletonSocket")));
    await once(socket, "connect");
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

function locked(profile: string, next: string): BrowserError {
  return new BrowserError("profile_locked", `The profile ${profile} is in use. ${next}`);
}
