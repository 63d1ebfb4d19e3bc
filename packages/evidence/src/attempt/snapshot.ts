import { createWriteStream } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { systemCode } from "../errors.ts";
import { READ_FLAGS } from "../files.ts";

export type Snapshot = "copied" | "missing" | "symlink" | "not_a_file" | "unreadable" | "too_large";

const REASONS: Record<string, Snapshot> = { ENOENT: "missing", ENOTDIR: "missing", ELOOP: "symlink" };

/** Copies a file as it is now, since teardown may remove it before the attempt is sealed. */
export async function snapshot(from: string, to: string, admit: (size: number) => boolean): Promise<Snapshot> {
  let source: FileHandle;
  try {
    source = await open(from, READ_FLAGS);
  } catch (error) {
    return REASONS[systemCode(error) ?? ""] ?? "unreadable";
  }
  try {
    const stats = await source.stat();
    if (!stats.isFile()) return "not_a_file";
    if (!admit(stats.size)) return "too_large";
    // A log that is still growing is cut at the size that was admitted.
    const bytes = stats.size === 0 ? [] : source.createReadStream({ end: stats.size - 1, autoClose: false });
    await pipeline(bytes, createWriteStream(to, { mode: 0o600, flags: "wx" }));
    return "copied";
  } finally {
    await source.close();
  }
}
