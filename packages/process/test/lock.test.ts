import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { acquireLock, LockHeldError, type Proof, proofOf } from "../src/index.ts";
import { firstLine, otherProcess } from "./helpers.ts";

const lockPath = (): string => path.join(tempFolder(), "lock");
const siblingsOf = (file: string): string[] => readdirSync(path.dirname(file));

function plant(file: string, change: Partial<Proof>): void {
  symlinkSync(JSON.stringify({ owner: { ...proofOf(process.pid), ...change } }), file);
}

test("is held until released, and an old handle cannot release a newer hold", () => {
  const file = lockPath();
  const first = acquireLock(file);
  expect(() => acquireLock(file)).toThrow(LockHeldError);
  first.release();
  const second = acquireLock(file);
  first.release();
  expect(() => acquireLock(file)).toThrow(LockHeldError);
  second.release();
  expect(siblingsOf(file)).toEqual([]);
});

test("names a live owner, and is taken over once that owner is killed", async () => {
  const file = lockPath();
  const source = `lib.acquireLock(${JSON.stringify(file)}); console.log("held"); process.stdin.resume();`;
  const owner = await otherProcess(source, { stdin: "pipe" });
  await firstLine(owner);
  expect(() => acquireLock(file)).toThrow(expect.objectContaining({ code: "lock_held", owner: owner.proof }));
  await owner.close({ graceMs: 0 });
  acquireLock(file).release();
  expect(siblingsOf(file)).toEqual([]);
});

test.each([{ startTime: 1 }, { bootId: "earlier" }])("is taken over from %j, even mid-takeover", (change) => {
  const file = lockPath();
  plant(file, change);
  plant(`${file}.takeover`, change);
  acquireLock(file).release();
  expect(siblingsOf(file)).toEqual([]);
});

test.each([{ host: "elsewhere" }, { pidNamespace: "pid:[1]" }])("is never taken from %j", (change) => {
  const file = lockPath();
  plant(file, { ...change, startTime: 1 });
  expect(() => acquireLock(file)).toThrow("another host or container");
});

test("leaves a file that is no lock alone", () => {
  const file = lockPath();
  writeFileSync(file, "mine");
  expect(() => acquireLock(file)).toThrow(expect.objectContaining({ code: "lock_unreadable" }));
  expect(readFileSync(file, "utf8")).toBe("mine");
});

test("has exactly one winner each time that several processes take over at once", async () => {
  const folder = tempFolder();
  const files = Array.from({ length: 2000 }, (_, index) => path.join(folder, String(index)));
  for (const file of files) plant(file, { startTime: 1 });
  const source = `
    console.log("ready");
    process.stdin.on("data", () => console.log(JSON.stringify([...Array(${files.length}).keys()].filter((index) => {
      try { return lib.acquireLock(${JSON.stringify(folder)} + "/" + index); }
      catch (error) { if (error.code !== "lock_held") throw error; }
    }))));`;
  const rivals = await Promise.all([1, 2, 3, 4].map(() => otherProcess(source, { stdin: "pipe" })));
  const readers = rivals.map((rival) => createInterface({ input: rival.stdout })[Symbol.asyncIterator]());
  const nextLines = (): Promise<string[]> => Promise.all(readers.map(async (reader) => (await reader.next()).value));
  await nextLines();
  for (const rival of rivals) rival.stdin.write("go");
  const won = (await nextLines()).flatMap((line): number[] => JSON.parse(line));
  expect(won.sort((a, b) => a - b)).toEqual([...files.keys()]);
  expect(readdirSync(folder)).toHaveLength(files.length);
});
