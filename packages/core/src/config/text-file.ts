import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../common/errors.ts";

const MAX_BYTES = 4 * 2 ** 20;

/** Reads a file that a person wrote, as UTF-8 without its byte-order mark. */
export function readTextFile(file: string, role: string): string {
  let text: string;
  try {
    const stats = statSync(file);
    // A device or a pipe may never end, and could not be read again by a resume.
    if (!stats.isFile() && !stats.isDirectory()) throw new UsageError(`The ${role} ${file} must be a regular file.`);
    if (stats.size > MAX_BYTES) throw new UsageError(`The ${role} ${file} is over 4 MiB. Is it the right file?`);
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw error instanceof UsageError ? error : unreadable(file, role, error);
  }
  const foreign = text.search(/[\0\uFFFD]/);
  if (foreign !== -1) {
    throw new UsageError(`The ${role} ${file} is not UTF-8 text at line ${lineAt(text, foreign)}. Save it as UTF-8.`);
  }
  return text;
}

export function unreadable(file: string, role: string, error: unknown): UsageError {
  const { code } = error as NodeJS.ErrnoException;
  const reasons: Record<string, string> = {
    ENOENT: "does not exist",
    EISDIR: "is a folder",
    EACCES: "is closed to you",
  };
  return new UsageError(`The ${role} ${file} ${reasons[code ?? ""] ?? `cannot be read (${code})`}. Check the path.`);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
