import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { namesIn } from "./folder.ts";

const FLUSH_LENGTH = 64 * 1024;

export function writeJsonFile(file: string, value: unknown): void {
  writeInPieces(file, [`${JSON.stringify(value, null, 2)}\n`]);
}

/**
 * Writes an owner-only file that need never be whole in memory. A reader never sees half of it, and the rename
 * replaces a link of that name, where a write would follow it.
 */
export function writeInPieces(file: string, pieces: Iterable<string>): void {
  const partial = `${file}.${process.pid}.partial`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  rmSync(partial, { force: true });
  const descriptor = openSync(partial, "wx", 0o600);
  try {
    let pending = "";
    for (const piece of pieces) {
      pending += piece;
      if (pending.length < FLUSH_LENGTH) continue;
      writeFileSync(descriptor, pending);
      pending = "";
    }
    writeFileSync(descriptor, pending);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** A process that was killed before such a rename leaves a file that `verify` would take for an addition. */
export function removePartialFiles(campaign: string): void {
  for (const folder of [campaign, path.join(campaign, "runs")]) {
    const partials = namesIn(folder).filter((name) => /\.\d+\.partial$/.test(name));
    for (const name of partials) rmSync(path.join(folder, name), { force: true });
  }
}
