import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn, tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { discard, pack, unpack } from "../src/parcel.ts";
import { chunksInMemory } from "./support/plans.ts";

const named = (...names: string[]) => ({ id: "p", files: names.map((name) => ({ name, size: 0 })) });

function folderWith(files: Record<string, Buffer>): string {
  const folder = tempFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

test("files of any size arrive as they were and owner-only, and their chunks can be dropped", async () => {
  const files = {
    "empty.txt": Buffer.alloc(0),
    "é (1).bin": randomBytes(2 ** 20),
    "a/b/large.bin": randomBytes(2.5 * 2 ** 20),
  };
  const chunks = chunksInMemory();
  const parcel = await pack(folderWith(files), chunks);
  const arrived = tempFolder();
  expect(await unpack(parcel, chunks, arrived)).toBe(true);
  for (const [name, bytes] of Object.entries(files)) {
    expect(readFileSync(path.join(arrived, name)).equals(bytes)).toBe(true);
    expect(statSync(path.join(arrived, name)).mode & 0o777).toBe(0o600);
  }
  await discard(parcel, chunks);
  expect(chunks.held.size).toBe(0);
  expect(await unpack(parcel, chunks, tempFolder())).toBe(false);
});

test("a parcel that the store refuses halfway leaves nothing in it", async () => {
  const chunks = chunksInMemory();
  const putChunk: typeof chunks.putChunk = (name, bytes) =>
    chunks.held.size > 0 ? Promise.reject(new Error("OOM")) : chunks.putChunk(name, bytes);
  await expect(pack(folderWith({ "large.bin": Buffer.alloc(2 ** 21) }), { ...chunks, putChunk })).rejects.toThrow(
    "OOM",
  );
  expect(chunks.held.size).toBe(0);
});

test.each([
  ["a name that climbs out", named("../out.txt")],
  ["a name that climbs out later", named("a/../../out.txt")],
  ["an absolute name", named("/out.txt")],
  ["an empty name", named("")],
  ["a control character", named("a\0.txt")],
  ["a name twice", named("a.txt", "b.txt", "A.txt")],
  ["a file that is also a folder", named("a/b.txt", "a.txt", "a")],
  ["too many files", named(...Array.from({ length: 1101 }, (_, index) => `${index}.txt`))],
  ["too many bytes", { id: "p", files: [{ name: "a.txt", size: 2 ** 50 }] }],
])("%s is refused before anything is written", async (_, parcel) => {
  const folder = tempFolder();
  expect(await unpack(parcel, chunksInMemory(), path.join(folder, "in/here"))).toBe(false);
  expect(filesIn(folder)).toEqual([]);
});

test("no list of names writes outside the folder, or throws", async () => {
  const name = fc.string({ unit: fc.constantFrom("a", "A", ".", "..", "/", "\\", " ", "\n"), maxLength: 5 });
  const root = tempFolder();
  let count = 0;
  const property = fc.asyncProperty(fc.array(name, { maxLength: 3 }), async (names) => {
    await unpack(named(...names), chunksInMemory(), path.join(root, String(count++), "inside"));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
  const written = filesIn(root).map((file) => path.relative(root, file));
  expect(written.length).toBeGreaterThan(10);
  expect(written.filter((file) => !/^\d+\/inside\//.test(file))).toEqual([]);
});
