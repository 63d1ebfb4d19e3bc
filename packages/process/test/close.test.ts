import { spawn } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tolerate } from "../src/errors.ts";
import { claim, closeAll, type Proof, proofOf, sendSignal, verify } from "../src/index.ts";
import { procTable } from "../src/table/proc.ts";
import { firstLine, otherProcess, printedProof, shell, stateFolder } from "./helpers.ts";

const SLEEPER = "sh -c 'echo $$; exec sleep 600'";
const onlyRecord = (stateDir: string): string => path.join(stateDir, readdirSync(stateDir)[0] ?? "");

describe("close", () => {
  test("asks with TERM, and lets a shutdown finish", async () => {
    const child = await shell("trap 'sleep 0.3 && exit 7' TERM; echo ready; read _", { stdin: "pipe" });
    await firstLine(child);
    await child.close({ graceMs: 60_000 });
    expect(await child.exited).toEqual({ exitCode: 7, signal: null });
  });

  test("kills what ignores TERM, and can be repeated", async () => {
    const stateDir = stateFolder();
    const child = await shell("trap '' TERM; echo ready; sleep 600", { stateDir });
    await firstLine(child);
    await Promise.all([child.close({ graceMs: 50 }), child.close({ graceMs: 50 })]);
    await child.close();
    expect(await child.exited).toEqual({ exitCode: null, signal: "SIGKILL" });
    expect(readdirSync(stateDir)).toEqual([]);
  });

  test("wakes a stopped process so that it can end", async () => {
    const child = await shell("trap 'exit 7' TERM; echo ready; read _", { stdin: "pipe" });
    await firstLine(child);
    sendSignal(child.proof, "SIGSTOP");
    await child.close({ graceMs: 60_000 });
    expect((await child.exited).exitCode).toBe(7);
  });

  test.runIf(process.platform === "linux").each([
    ["a child", `${SLEEPER} & wait`],
    ["a child in a new session", `setsid ${SLEEPER} & wait`],
    ["a daemon that forked twice", `(setsid ${SLEEPER} &); sleep 600`],
    ["a daemon whose launcher has exited", `(setsid ${SLEEPER} &)`],
    ["a child with no environment, in a new session", `env -i setsid ${SLEEPER} & wait`],
    ["an orphan with no environment", `(env -i ${SLEEPER} &); sleep 600`],
    ["an orphan with no environment whose session leader has exited", `env -i ${SLEEPER} &`],
    [
      "an orphan with no environment in a daemon's session",
      `(setsid sh -c "(env -i \\$0 -c 'echo \\$\\$; exec sleep 600' &); sleep 600" &)`,
    ],
    ["an unmarked child that outlasts its parent", `env -i setsid sh -c 'trap "" TERM; echo $$; sleep 600' & wait`],
  ])("ends %s", async (_, script) => {
    const child = await shell(script);
    const descendant = await printedProof(child);
    await child.close({ graceMs: 100 });
    expect([verify(child.proof), verify(descendant)]).toEqual(["gone", "gone"]);
  });

  test("ends a process that keeps forking", async () => {
    const child = await shell("trap '' TERM; echo ready; while :; do sleep 600 & sleep 0.01; done");
    await firstLine(child);
    await child.close({ graceMs: 100 });
    expect(procTable.list().filter((entry) => entry.session === child.proof.pid && !entry.isZombie)).toEqual([]);
  });

  test("leaves a leaderless session alone once its id may have been reused", async () => {
    const child = await shell(`env -i ${SLEEPER} &`);
    const stranger = await printedProof(child);
    onTestFinished(() => void sendSignal(stranger, "SIGKILL"));
    await child.exited;
    const reused = vi.spyOn(procTable, "mayHaveReusedPids").mockReturnValue(true);
    await child.close().finally(() => reused.mockRestore());
    expect(verify(stranger)).toBe("verified");
  });
});

describe("closeAll", () => {
  test("accepts a missing folder", async () => {
    expect(await closeAll(stateFolder())).toEqual({ closed: 0, survivors: [] });
  });

  test("ends what a killed launcher left, twice at once, and nothing of another folder", async () => {
    const stateDir = stateFolder();
    const bystander = await shell("sleep 600");
    const launcher = await otherProcess(`
      const child = await lib.launch({ command: "sleep", args: ["600"], stateDir: ${JSON.stringify(stateDir)} });
      console.log(child.proof.pid);`);
    const orphan = await printedProof(launcher);
    sendSignal(launcher.proof, "SIGKILL");
    await launcher.exited;
    writeFileSync(path.join(stateDir, "notes.txt"), "");

    const reports = await Promise.all([closeAll(stateDir), closeAll(stateDir)]);
    expect(reports.flatMap((report) => report.survivors)).toEqual([]);
    expect([verify(orphan), verify(bystander.proof)]).toEqual(["gone", "verified"]);
    expect(readdirSync(stateDir)).toEqual(["notes.txt"]);
  });

  test("finds a process whose proof was never stored, past a torn line", async () => {
    const stateDir = stateFolder();
    const { env } = await claim({ stateDir });
    const child = spawn("sh", ["-c", "echo $$; exec sleep 600"], { env: { ...env, PATH: process.env.PATH } });
    const proof = await printedProof(child);
    appendFileSync(onlyRecord(stateDir), '\n{"proof":{"pid":');
    expect(await closeAll(stateDir)).toEqual({ closed: 1, survivors: [] });
    expect(verify(proof)).toBe("gone");
  });

  test("spares the other members of the session that a claimed process was spawned into", async () => {
    const owner = await claim({ stateDir: stateFolder() });
    const sibling = spawn("sleep", ["600"]);
    onTestFinished(() => void sibling.kill());
    const proof = await owner.adopt(spawn("sleep", ["600"], { env: { ...process.env, ...owner.env } }).pid);
    await owner.close();
    expect(verify(proof)).toBe("gone");
    expect(proofOf(sibling.pid ?? 0)).toBeDefined();
  });

  test("nests: an inner folder closes alone, and the outer one reaches orphans of every inner one", async () => {
    const [outer, first, second] = [stateFolder(), stateFolder(), stateFolder()];
    const executor = await otherProcess(
      `const start = (stateDir) => lib.launch({ command: "sleep", args: ["600"], stateDir });
       const children = await Promise.all(${JSON.stringify([first, second])}.map(start));
       console.log(JSON.stringify(children.map((child) => child.proof)));`,
      { stateDir: outer },
    );
    const proofs: Proof[] = JSON.parse(await firstLine(executor));
    await closeAll(first);
    expect([executor.proof, ...proofs].map(verify)).toEqual(["verified", "gone", "verified"]);
    sendSignal(executor.proof, "SIGKILL");
    await executor.exited;
    await closeAll(outer);
    expect(proofs.map(verify)).toEqual(["gone", "gone"]);
  });

  test("never signals the calling process", async () => {
    const stateDir = stateFolder();
    const closer = await otherProcess(
      `for await (const _ of process.stdin); console.log(JSON.stringify(await lib.closeAll(${JSON.stringify(stateDir)})));`,
      { stateDir, stdin: { text: "" } },
    );
    expect(JSON.parse(await text(closer.stdout))).toEqual({ closed: 0, survivors: [] });
    expect((await closer.exited).exitCode).toBe(0);
  });

  test("finishes the work of a closer that was killed half-way", async () => {
    const stateDir = stateFolder();
    const child = await shell(`env -i setsid sh -c 'trap "" TERM; echo $$; exec sleep 600' & wait`, { stateDir });
    const unmarked = await printedProof(child);
    const closer = await otherProcess(`await lib.closeAll(${JSON.stringify(stateDir)}, { graceMs: 600_000 });`);
    await child.exited;
    await closer.close({ graceMs: 0 });
    expect(verify(unmarked)).toBe("verified");
    await closeAll(stateDir, { graceMs: 0 });
    expect(verify(unmarked)).toBe("gone");
  });

  test("spares a process that only has a recorded pid", async () => {
    const stateDir = stateFolder();
    const { proof } = await shell("sleep 600");
    await claim({ stateDir });
    const earlier = { ...proof, startTime: proof.startTime - 1 };
    appendFileSync(onlyRecord(stateDir), `\n${JSON.stringify({ proof: earlier, forkCount: procTable.forkCount() })}`);
    expect(await closeAll(stateDir)).toEqual({ closed: 0, survivors: [] });
    expect(verify(proof)).toBe("verified");
  });

  test.each([
    ["foreign", (file: string, was: string) => writeFileSync(file, was.replaceAll('"host":"', '"host":"other-'))],
    ["untrusted", (file: string) => chmodSync(file, 0o666)],
  ])("keeps a record that is %s, and signals nothing", async (reason, spoil) => {
    const stateDir = stateFolder();
    const child = await shell("sleep 600", { stateDir });
    const file = onlyRecord(stateDir);
    spoil(file, readFileSync(file, "utf8"));
    expect(await closeAll(stateDir)).toMatchObject({ closed: 0, survivors: [{ reason, file }] });
    expect(verify(child.proof)).toBe("verified");
    await child.close();
  });

  test("reports a process that KILL does not end, and keeps its record", async () => {
    const stateDir = stateFolder();
    const child = await shell("exec sleep 600", { stateDir, name: "stuck" });
    let now = 0;
    const mocks = [
      vi.spyOn(process, "kill").mockReturnValue(true),
      vi.spyOn(performance, "now").mockImplementation(() => (now += 1000)),
    ];
    const [report, error] = [await closeAll(stateDir), await child.close().catch((thrown: unknown) => thrown)];
    for (const mock of mocks) mock.mockRestore();
    const survivor = { name: "stuck", reason: "unkillable", pid: child.proof.pid, file: onlyRecord(stateDir) };
    expect(report).toEqual({ closed: 0, survivors: [survivor] });
    expect(error).toMatchObject({ code: "process_survived" });
  });
});

test.runIf(process.platform === "linux")(
  "a launcher killed at any moment leaves nothing that closeAll cannot find",
  async () => {
    const seconds = `600.${process.pid}`;
    const args = ["-c", `(setsid sleep ${seconds} &); env -i sleep ${seconds}`];
    const commandLineOf = (pid: number): string =>
      tolerate(["ENOENT", "ESRCH"], () => readFileSync(`/proc/${pid}/cmdline`, "utf8")) ?? "";
    for (const [round, pauseMs] of [0, 1, 2, 3, 5, 7, 10, 13, 17, 21, 26, 32].entries()) {
      const spec = { command: "sh", args, stateDir: stateFolder(), substrate: round % 3 ? "headless" : "tmux" };
      const launcher = await otherProcess(
        `console.log("go"); for (let n = 0; n < 9; n++) await lib.launch(${JSON.stringify(spec)});`,
      );
      await firstLine(launcher);
      await delay(pauseMs);
      sendSignal(launcher.proof, "SIGKILL");
      await launcher.exited;
      expect((await closeAll(spec.stateDir)).survivors).toEqual([]);
      expect(procTable.list().filter(({ pid }) => commandLineOf(pid).includes(seconds))).toEqual([]);
    }
  },
);
