import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fakeSecret, filesIn, tempFolder } from "@seatrial/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { closeAll, findCommand, proofOf, sendSignal, verify } from "../src/index.ts";
import { processTable } from "../src/table/current.ts";
import { firstLine, otherProcess, printedProof, shell, stateFolder } from "./helpers.ts";

const substrate = "tmux";
afterEach(() => void vi.unstubAllEnvs());

function putTmuxOnPath(script: string): void {
  const folder = tempFolder();
  writeFileSync(path.join(folder, "tmux"), `#!/bin/sh\n${script}`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
}

describe.skipIf(!findCommand("tmux"))("with tmux (skipped where it is not installed)", () => {
  test("an operator can watch the process, and close leaves nothing", async () => {
    const stateDir = path.join(stateFolder(), `it's #{long} ${"x".repeat(120)}`);
    const child = await shell("echo $$; exec sleep 600", { substrate, stateDir });
    expect(child.substrate).toBe("tmux");
    expect(await printedProof(child)).toEqual(child.proof);
    const tmux = (command: string): string =>
      String(execSync(child.attachCommand?.replace("attach -r", command) ?? ""));
    expect(tmux("capture-pane -p")).toContain(child.proof.pid);
    const server = proofOf(Number(tmux("display-message -p '#{pid}'")));

    await child.close();
    expect([verify(child.proof), server && verify(server)]).toEqual(["gone", "gone"]);
    expect(readdirSync(stateDir)).toEqual([]);
  });

  test("passes arguments, folder and environment exactly, and writes no value to disk", async () => {
    vi.stubEnv("UNRELATED", "kept out");
    const [stateDir, cwd, KEY] = [stateFolder(), tempFolder(), fakeSecret()];
    const args = ["a b;", ";", "#{pid}", "$(id)", "'\n"];
    const source = "console.log(JSON.stringify([process.argv.slice(1), process.cwd(), process.env]))";
    const spec = { command: process.execPath, args: ["-e", source, ...args], cwd, env: { KEY }, stateDir };
    const child = await shell("", { ...spec, substrate });
    const [seenArgs, seenCwd, env] = JSON.parse(await text(child.stdout));
    expect([seenArgs, seenCwd, env.KEY, env.UNRELATED, env.SEATRIAL_PROGRAM]).toEqual([
      args,
      cwd,
      KEY,
      undefined,
      undefined,
    ]);
    expect(filesIn(stateDir).map((file) => readFileSync(file, "utf8").includes(KEY))).toEqual([false]);
  });

  test("tells how the process ended, with its last words", async () => {
    const failed = await shell("echo oops >&2; exit 3", { substrate });
    expect(await failed.exited).toEqual({ exitCode: 3, signal: null });
    expect(failed.diagnostics()).toBe("oops\n");
    const killed = await shell("kill -KILL $$", { substrate });
    expect(await killed.exited).toEqual({ exitCode: null, signal: "SIGKILL" });
  });

  test("lets the process shut down before its terminal goes", async () => {
    const cwd = tempFolder();
    const script = "trap 'sleep 0.2; echo bye && touch finished; exit' TERM; echo ready; read _";
    const child = await shell(script, { substrate, cwd });
    await firstLine(child);
    await child.close({ graceMs: 60_000 });
    expect(readdirSync(cwd)).toEqual(["finished"]);
  });

  test("another process ends a pane that ignores HUP and TERM, after its launcher was killed", async () => {
    const stateDir = stateFolder();
    const spec = { command: "sh", args: ["-c", "trap '' HUP TERM; echo $$; exec sleep 600"], stateDir, substrate };
    const launcher = await otherProcess(`(await lib.launch(${JSON.stringify(spec)})).stdout.pipe(process.stdout);`);
    const pane = await printedProof(launcher);
    const server = proofOf(processTable().read(pane.pid)?.parent ?? 0);
    sendSignal(launcher.proof, "SIGKILL");
    await launcher.exited;
    expect((await closeAll(stateDir, { graceMs: 50 })).survivors).toEqual([]);
    expect([verify(pane), server && verify(server), readdirSync(stateDir)]).toEqual(["gone", "gone", []]);
  });

  test.runIf(process.getuid?.() === 0)("runs as another user", async () => {
    const child = await shell("echo $(id -u) $(id -G)", { substrate, cwd: "/", user: { uid: 65534, gid: 65534 } });
    expect(await firstLine(child)).toBe("65534 65534");
  });

  test("falls back when tmux fails half-way, having removed its session, and runs the program once", async () => {
    const [stateDir, cwd] = [stateFolder(), tempFolder()];
    putTmuxOnPath(`[ "$1" = -V ] && exec ${findCommand("tmux")} -V\n${findCommand("tmux")} "$@" > ${cwd}/pids; exit 1`);
    const child = await shell("echo ran >> runs", { substrate, stateDir, cwd });
    await child.exited;
    const pids = readFileSync(path.join(cwd, "pids"), "utf8").split(" ").map(Number);
    expect([child.substrate, pids.map(proofOf)]).toEqual(["headless", [undefined, undefined]]);
    expect(readFileSync(path.join(cwd, "runs"), "utf8")).toBe("ran\n");
    expect(readdirSync(stateDir)).toHaveLength(1);
  });
});

test("runs headless where there is no tmux", async () => {
  vi.stubEnv("PATH", tempFolder());
  const child = await shell("echo hello", { command: "/bin/sh", substrate });
  expect([child.substrate, child.attachCommand, await firstLine(child)]).toEqual(["headless", undefined, "hello"]);
});

test("refuses a multiplexer that is not tmux", async () => {
  putTmuxOnPath("echo othermux 1.0");
  await expect(shell("true", { substrate })).rejects.toMatchObject({ code: "tmux_unidentified" });
});
