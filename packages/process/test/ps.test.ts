import { describe, expect, test, vi } from "vitest";
import { findCommand, proofOf, sendSignal, verify } from "../src/index.ts";
import { parsePsLine, psTable } from "../src/table/ps.ts";
import { printedProof, shell } from "./helpers.ts";

// The whole library on the reader that macOS uses, with this system's own ps. Only the boot id is made up.
vi.mock("../src/table/current.ts", async () => {
  const { psTable: table } = await import("../src/table/ps.ts");
  return { processTable: () => ({ ...table, identity: () => ({ bootId: "boot", pidNamespace: "" }) }) };
});

test("reads a line in the layout of macOS", () => {
  const entry = { pid: 501, parent: 1, session: 499, startTime: Date.UTC(2026, 2, 3, 4, 5, 6) / 1000, isZombie: false };
  expect(parsePsLine("  501     1   499 Ss   Tue Mar  3 04:05:06 2026    ")).toEqual(entry);
});

describe.skipIf(!findCommand("/bin/ps"))("through ps (skipped where it is not installed)", () => {
  test("proves a process, a reused pid and a zombie", async () => {
    const parent = await shell("sleep 600 & echo $!; exec sleep 600");
    const child = await printedProof(parent);
    expect(new Date(child.startTime * 1000).getFullYear()).toBeGreaterThan(2020);
    expect([verify(child), verify({ ...child, startTime: child.startTime - 1 })]).toEqual(["verified", "mismatch"]);
    sendSignal(parent.proof, "SIGSTOP");
    sendSignal(child, "SIGKILL");
    await vi.waitFor(() => expect(psTable.read(child.pid)?.isZombie).toBe(true), 60_000);
    expect(proofOf(child.pid)).toBeUndefined();
  });

  const detached = `"${process.execPath}" -e 'const c = child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" }); c.unref(); console.log(String(c.pid))'`;
  test.each([
    ["a daemon, by its marker", detached],
    ["an orphan with no environment, by its group", "(env -i sh -c 'echo $$; exec sleep 600' &); sleep 600"],
  ])("ends %s", async (_, script) => {
    const [child, bystander] = [await shell(script), await shell("sleep 600")];
    const descendant = await printedProof(child);
    if (script === detached) await child.exited;
    await child.close();
    expect([child.proof, descendant, bystander.proof].map(verify)).toEqual(["gone", "gone", "verified"]);
  });
});
