import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { BrowserError } from "./errors.ts";

const MARKER = ".seatrial-profile";

/** Checks that a folder is fit to hold sign-ins, creating and marking it if need be. Returns its real path. */
export function prepareProfile(profileDir: string): string {
  try {
    const folder = withRealParents(path.resolve(profileDir));
    refuseRepository(folder);
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { recursive: true, mode: 0o700 });
    refuseShared(folder);
    mark(folder);
    return folder;
  } catch (error) {
    if (error instanceof BrowserError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new BrowserError(
      "profile_unusable",
      `The profile ${profileDir} cannot be used (${code}). Set profileDir to a folder that you can write to.`,
    );
  }
}

function withRealParents(folder: string): string {
  const parent = path.dirname(folder);
  return path.join(existsSync(parent) ? realpathSync(parent) : withRealParents(parent), path.basename(folder));
}

function refuseRepository(folder: string, ancestor: string = folder): void {
  if (existsSync(path.join(ancestor, ".git"))) {
    throw new BrowserError(
      "profile_in_repository",
      `The profile ${folder} is inside the repository ${ancestor}, where its cookies could be committed. Set profileDir to a folder outside it.`,
    );
  }
  if (path.dirname(ancestor) !== ancestor) refuseRepository(folder, path.dirname(ancestor));
}

function refuseShared(folder: string): void {
  const stats = lstatSync(folder);
  if (stats.isSymbolicLink()) {
    throw new BrowserError(
      "profile_is_symlink",
      `The profile ${folder} is a symlink. Set profileDir to a real folder.`,
    );
  }
  if (stats.isDirectory() && (stats.uid !== process.getuid?.() || (stats.mode & 0o077) !== 0)) {
    throw new BrowserError(
      "profile_not_private",
      `The profile ${folder} must belong to you and be closed to others. Run chmod 700 on it, or set profileDir to a new folder.`,
    );
  }
}

function mark(folder: string): void {
  const entries = readdirSync(folder);
  if (entries.includes(MARKER)) return;
  if (entries.length > 0) {
    throw new BrowserError(
      "profile_not_dedicated",
      `The profile ${folder} holds files that Seatrial did not put there. Set profileDir to a new or empty folder, never your everyday profile.`,
    );
  }
  writeFileSync(path.join(folder, MARKER), "", { mode: 0o600 });
}
