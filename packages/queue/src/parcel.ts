// An attempt's folder on its way through the store, in chunks.
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import type { Parcel } from "./messages.ts";
import { newId } from "./new-id.ts";
import type { Channel } from "./store/channel.ts";

const CHUNK_BYTES = 2 ** 20;
// A little above what one attempt's evidence may hold.
const MAX_FILES = 1100;
const MAX_BYTES = 1200 * 2 ** 20;
const PLAIN_NAME = /^[^./\\\p{Cc}][^/\\\p{Cc}]*(?:\/[^./\\\p{Cc}][^/\\\p{Cc}]*){0,7}$/u;

export type Chunks = Pick<Channel, "putChunk" | "getChunk" | "dropChunks">;

/** If it throws, it has left nothing in the store. */
export async function pack(folder: string, chunks: Chunks): Promise<Parcel> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => ({ name: path.relative(folder, file), size: statSync(file).size }));
  const parcel = { id: newId(), files };
  try {
    for (const { key, name, start, length } of piecesOf(parcel)) {
      await chunks.putChunk(key, readPiece(path.join(folder, name), start, length));
    }
    return parcel;
  } catch (error) {
    await discard(parcel, chunks);
    throw error;
  }
}

/** Writes the files into a new folder. Gives false if a name is not plain, a limit is passed or a chunk is wrong. */
export async function unpack(parcel: Parcel, chunks: Chunks, folder: string): Promise<boolean> {
  if (!isAcceptable(parcel)) return false;
  for (const { name } of parcel.files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true, mode: 0o700 });
    writeFileSync(path.join(folder, name), "", { mode: 0o600, flag: "wx" });
  }
  for (const { key, name, length } of piecesOf(parcel)) {
    const bytes = await chunks.getChunk(key);
    if (bytes?.length !== length) return false;
    appendFileSync(path.join(folder, name), bytes);
  }
  return true;
}

/** The chunks of a parcel that is past the limits are not counted out. They go when the campaign does. */
export async function discard(parcel: Parcel, chunks: Chunks): Promise<void> {
  if (isAcceptable(parcel)) await chunks.dropChunks(piecesOf(parcel).map(({ key }) => key));
}

function isAcceptable({ files }: Parcel): boolean {
  if (files.length > MAX_FILES || files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) return false;
  if (!files.every(({ name }) => Buffer.byteLength(name) <= 255 && PLAIN_NAME.test(name))) return false;
  // Sorted like this, a name is followed at once by its twin, or by a name that takes it for a folder.
  const names = files.map(({ name }) => `${name.toLowerCase()}/`).sort();
  return names.every((name, index) => !names[index + 1]?.startsWith(name));
}

function piecesOf({ id, files }: Parcel): { key: string; name: string; start: number; length: number }[] {
  return files.flatMap(({ name, size }, fileIndex) =>
    Array.from({ length: Math.ceil(size / CHUNK_BYTES) }, (_, index) => {
      const start = index * CHUNK_BYTES;
      return { key: `${id}/${fileIndex}/${index}`, name, start, length: Math.min(CHUNK_BYTES, size - start) };
    }),
  );
}

function readPiece(file: string, start: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, bytes, 0, length, start);
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}
