import { closeSync, mkdirSync, mkdtempSync, openSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

// A Unix socket's path holds 107 bytes, and Chromium adds up to 46 to TMPDIR for its own.
const MAX_TMPDIR_BYTES = 60;

/** One private folder for everything that a browser writes outside a persistent profile. */
export interface Scratch {
  home: string;
  tmp: string;
  profile: string;
  artifacts: string;
  state: string;
  remove(): Promise<void>;
}

export function createScratch(parent: string = tmpdir()): Scratch {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const root = mkdtempSync(path.resolve(parent, "seatrial-browser-"));
  const folder = (name: string): string => {
    mkdirSync(path.join(root, name), { mode: 0o700 });
    return path.join(root, name);
  };
  const tmp = folder("tmp");
  const isTooLong = process.platform === "linux" && Buffer.byteLength(tmp) > MAX_TMPDIR_BYTES;
  const handle = isTooLong ? openSync(tmp, "r") : undefined;
  return {
    home: folder("home"),
    // An open folder has a short name under /proc, so nothing has to be made outside the scratch folder.
    tmp: handle === undefined ? tmp : `/proc/${process.pid}/fd/${handle}`,
    profile: folder("profile"),
    artifacts: folder("artifacts"),
    state: path.join(root, "state"),
    async remove() {
      if (handle !== undefined) closeSync(handle);
      await rm(root, { recursive: true, force: true });
    },
  };
}
