import { createHash, hash } from "node:crypto";
import type { Dirent } from "node:fs";

// An `import` would also load its streams and promises, which is a fifth of the time that a second thread takes to start.
const { closeSync, constants, openSync, readdirSync, readSync, renameSync, rmSync, writeFileSync } =
  process.getBuiltinModule("node:fs");

/** Does not follow a link, and does not wait for a pipe's writer. */
export const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
export const PRIVATE_FILE = { mode: 0o600, flag: "wx" } as const;
export const PRIVATE_FOLDER = { mode: 0o700, recursive: true } as const;
export const MiB = 2 ** 20;

const MAX_DEPTH = 64;
const block = Buffer.allocUnsafe(256 * 1024);

export interface Digest {
  size: number;
  sha256: string;
}

export interface Document extends Digest {
  text: string;
}

export function digestOf(content: string | Uint8Array): Digest {
  return { size: Buffer.byteLength(content), sha256: hash("sha256", content) };
}

/** Gives `undefined` for a link, an unreadable file or one past `maxBytes`. */
export function readDocument(file: string, maxBytes: number): Document | undefined {
  const blocks: Buffer[] = [];
  const size = eachBlock(file, maxBytes, (bytes, isLast) => blocks.push(isLast ? bytes : Buffer.from(bytes)));
  if (size === undefined) return undefined;
  const bytes = blocks.length === 1 ? (blocks[0] as Buffer) : Buffer.concat(blocks);
  return { size, sha256: hash("sha256", bytes), text: bytes.toString() };
}

/** Like `readDocument`, without holding the content. */
export function digestFile(file: string, maxBytes: number): Digest | undefined {
  const sha256 = createHash("sha256");
  const size = eachBlock(file, maxBytes, (bytes) => sha256.update(bytes));
  return size === undefined ? undefined : { size, sha256: sha256.digest("hex") };
}

/** The bytes are only good until `take` returns, except for the last block's. */
function eachBlock(file: string, maxBytes: number, take: (bytes: Buffer, isLast: boolean) => void): number | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, READ_FLAGS);
    for (let size = 0; ;) {
      const count = readSync(descriptor, block, 0, block.length, size);
      size += count;
      if (size > maxBytes) return undefined;
      take(block.subarray(0, count), count < block.length);
      if (count < block.length) return size;
    }
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** An unreadable folder is empty, so its files show as missing. Finder leaves `.DS_Store` wherever it has looked. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.name !== ".DS_Store");
  } catch {
    return [];
  }
}

interface ListOptions {
  /** Leaves out a file, or a folder with all that is in it. */
  skip?: (path: string) => boolean;
  /** The folder's own entries, if they are at hand. */
  entries?: Dirent[];
}

/** Everything below a folder by its relative path, and whether it is a regular file. No link is followed. */
export function listFiles(
  folder: string,
  { skip, entries = entriesOf(folder) }: ListOptions = {},
): Map<string, boolean> {
  const files = new Map<string, boolean>();
  const visit = (prefix: string, found: Dirent[], depth: number): void => {
    for (const entry of found) {
      const name = prefix + entry.name;
      if (skip?.(name)) continue;
      if (entry.isDirectory() && depth < MAX_DEPTH) visit(`${name}/`, entriesOf(`${folder}/${name}`), depth + 1);
      else files.set(name, entry.isFile());
    }
  };
  visit("", entries, 0);
  return files;
}

export function replaceFile(file: string, content: string): void {
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  writeFileSync(partial, content, PRIVATE_FILE);
  renameSync(partial, file);
}
