import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { isFromHere, isProof, proofOf, sendSignal, verify } from "../src/index.ts";
import { processTable } from "../src/table/current.ts";
import { parseStat } from "../src/table/proc.ts";
import { firstLine, otherProcess, printedProof, shell } from "./helpers.ts";

test("a proof verifies from another process, until its process is gone", async () => {
  const child = await shell("sleep 600");
  const askElsewhere = async (): Promise<string> =>
    firstLine(await otherProcess(`console.log(lib.verify(${JSON.stringify(child.proof)}));`));
  expect(await askElsewhere()).toBe("verified");
  await child.close();
  expect(await askElsewhere()).toBe("gone");
});

test.each([
  ["a reused pid", { startTime: 1 }, "mismatch", true],
  ["an earlier boot", { bootId: "earlier" }, "gone", true],
  ["another host", { host: "elsewhere" }, "mismatch", false],
  ["another pid namespace", { pidNamespace: "pid:[1]" }, "mismatch", false],
])("a proof of %s is never signalled", async (_, change, verdict, isLocal) => {
  const { proof } = await shell("sleep 600");
  const changed = { ...proof, ...change };
  expect([verify(changed), isFromHere(changed), sendSignal(changed, "SIGKILL")]).toEqual([verdict, isLocal, false]);
  expect(verify(proof)).toBe("verified");
});

test("a zombie is gone", async () => {
  const parent = await shell("sleep 600 & echo $!; exec sleep 600");
  const zombie = await printedProof(parent);
  sendSignal(parent.proof, "SIGSTOP");
  sendSignal(zombie, "SIGKILL");
  await vi.waitFor(() => expect(processTable().read(zombie.pid)?.isZombie).toBe(true), 60_000);
  expect([verify(zombie), proofOf(zombie.pid)]).toEqual(["gone", undefined]);
});

test.each([0, -1, 1.5, Number.NaN])("%d is no pid", (pid) => {
  expect(proofOf(pid)).toBeUndefined();
  expect(isProof({ ...proofOf(process.pid), pid })).toBe(false);
});

test("a stat line is read whatever the program is called", async () => {
  const stat = (name: string, state: string, threads: number): string =>
    `42 (${name}) ${state} 7 8 9 0 -1 0 0 0 0 0 0 0 0 0 20 0 ${threads} 0 12345 0 0\n`;
  const names = fc.string({ unit: fc.constantFrom(")", "(", " ", "Z", "1", "\n") });
  const entry = { pid: 42, parent: 7, session: 9, startTime: 12345, isZombie: false };
  await fc.assert(
    fc.property(names, (name) => void expect(parseStat(stat(name, "S", 1))).toEqual(entry)),
    { seed: 1 },
  );
  expect([1, 2].map((threads) => parseStat(stat("a", "Z", threads)).isZombie)).toEqual([true, false]);
});
