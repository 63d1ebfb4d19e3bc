import { chmodSync, constants, copyFileSync, mkdirSync } from "node:fs";
import path from "node:path";

export interface Copy {
  from: string;
  to: string;
}

// Without EXCL the new file is truncated first, which makes ext4 write each one out at once.
// FICLONE shares the blocks until either side is written, where the file system can.
const COPY_MODE = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;

export function copyFiles(files: Copy[]): void {
  let lastFolder = "";
  for (const { from, to } of files) {
    const folder = path.dirname(to);
    if (folder !== lastFolder) mkdirSync(folder, { recursive: true, mode: 0o700 });
    lastFolder = folder;
    copyFileSync(from, to, COPY_MODE);
    chmodSync(to, 0o600);
  }
}
