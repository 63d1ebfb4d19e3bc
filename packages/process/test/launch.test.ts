import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fakeSecret, filesIn, runReadmeExamples, tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { claim, findCommand, freePort, type LaunchSpec, proofOf, verify } from "../src/index.ts";
import { Tail } from "../src/output.ts";
import { firstLine, otherProcess, shell, stateFolder } from "./helpers.ts";

afterEach(() => void vi.unstubAllEnvs());

describe("launch", () => {
  test("stores the proof in an owner-only file that holds no argument or value", async () => {
    const [stateDir, KEY] = [stateFolder(), fakeSecret()];
    const child = await shell(`sleep 600 # ${KEY}`, { stateDir, env: { KEY } });
    const [file = ""] = filesIn(stateDir);
    expect([statSync(stateDir).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
    expect(readFileSync(file, "utf8")).toContain(JSON.stringify(child.proof));
    expect(readFileSync(file, "utf8")).not.toContain(KEY);
  });

  test("allowlists the environment, and names what it dropped", async () => {
    for (const name of ["UNRELATED", "WANTED", "TZ"]) vi.stubEnv(name, "UTC");
    const child = await shell('echo "$UNRELATED,$WANTED,$GIVEN,$TZ"', {
      inheritEnv: ["WANTED"],
      env: { GIVEN: "yes", TZ: undefined },
    });
    expect(await firstLine(child)).toBe(",UTC,yes,");
    expect(child.droppedEnv).toContain("UNRELATED");
    expect(child.droppedEnv).not.toContain("WANTED");
  });

  test("holds a conversation over stdin and stdout", async () => {
    const child = await shell("cat", { stdin: "pipe" });
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const line of ["one", "two"]) {
      child.stdin.write(`${line}\n`);
      expect((await lines.next()).value).toBe(line);
    }
    child.stdin.end();
    expect(await child.exited).toEqual({ exitCode: 0, signal: null });
  });

  test("keeps all output for a reader who comes after the exit", async () => {
    const input = "é".repeat(1_000_000);
    const child = await shell("cat; echo done >&2; exit 4", { stdin: { text: input } });
    expect(await child.exited).toEqual({ exitCode: 4, signal: null });
    await child.close();
    expect((await text(child.stdout)) === input).toBe(true);
    expect(await text(child.stderr)).toBe("done\n");
  });

  test("survives a child that exits without reading its input", async () => {
    const child = await shell("exit 0", { stdin: { text: "x".repeat(5_000_000) } });
    expect((await child.exited).exitCode).toBe(0);
  });

  test("never blocks on an unread pipe, and tells a late reader of the loss", async () => {
    const child = await shell("yes | head -c 40000000; echo last");
    expect((await child.exited).exitCode).toBe(0);
    expect(child.diagnostics()).toMatch(/^(y\n){100,8192}last\n$/);
    await expect(text(child.stdout)).rejects.toMatchObject({ code: "output_unread" });
  });

  test("reports the exit although a descendant holds the pipes", async () => {
    const child = await shell("sleep 600 & exit 2");
    expect((await child.exited).exitCode).toBe(2);
  });

  test("closes on abort, and starts nothing after it", async () => {
    const [stateDir, controller] = [stateFolder(), new AbortController()];
    const child = await shell("exec sleep 600", { signal: controller.signal });
    controller.abort(new Error("stopped"));
    expect((await child.exited).signal).toBe("SIGTERM");
    await expect(shell("true", { stateDir, signal: controller.signal })).rejects.toThrow("stopped");
    expect(existsSync(stateDir)).toBe(false);
  });

  test.each<[Record<string, unknown>, string]>([
    [{ command: "" }, "command must be"],
    [{ args: "-c" }, "args must be"],
    [{ args: ["a\0"] }, "args must be"],
    [{ cwd: "/no/such/folder" }, "cwd must be"],
    [{ env: { PORT: 80 } }, "env must be"],
    [{ env: { "A=B": "" } }, "env must be"],
    [{ inheritEnv: "HOME" }, "inheritEnv must be"],
    [{ stateDir: "" }, "stateDir must be"],
    [{ name: "a\nb" }, "name must be"],
    [{ stdin: "hello" }, "stdin must be"],
    [{ user: { uid: 1 } }, "user must be"],
    [{ substrate: "screen" }, "substrate must be"],
    [{ signal: "SIGTERM" }, "signal must be"],
    [{ substrate: "tmux", stdin: "pipe" }, "stdin must be left out"],
    [{ shell: true }, '"shell" is not one of'],
  ])("refuses %j", async (spec, problem) => {
    const refusal = { code: "invalid_launch_spec", message: expect.stringContaining(problem) };
    await expect(shell("true", spec as Partial<LaunchSpec>)).rejects.toMatchObject(refusal);
  });

  test("explains a program that is missing or cannot start, and leaves no record", async () => {
    const [stateDir, cwd] = [stateFolder(), tempFolder()];
    writeFileSync(path.join(cwd, "broken"), "#!/no/such/interpreter\n", { mode: 0o755 });
    await expect(shell("", { command: "no-such", stateDir })).rejects.toMatchObject({ code: "command_not_found" });
    await expect(shell("", { command: "./broken", cwd, stateDir })).rejects.toMatchObject({ code: "spawn_failed" });
    await expect(shell("x".repeat(3_000_000), { stateDir })).rejects.toThrow("too long");
    expect(readdirSync(stateDir)).toEqual([]);
  });

  test("starts nothing when the intent cannot be stored", async () => {
    const cwd = tempFolder();
    const launching = shell("touch ran", { cwd, stateDir: path.join(process.execPath, "state") });
    await expect(launching).rejects.toMatchObject({ code: "state_unwritable" });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.runIf(process.getuid?.() === 0)("runs as another user", async () => {
    const child = await shell("echo $(id -u) $(id -G); sleep 600", { cwd: "/", user: { uid: 65534, gid: 65534 } });
    expect(await firstLine(child)).toBe("65534 65534");
    await child.close();
    expect(verify(child.proof)).toBe("gone");
  });

  test("lets its own process exit once everything is closed", async () => {
    const user = await otherProcess(`
      const spec = { command: "sh", args: ["-c", "sleep 600 & wait"], stateDir: ${JSON.stringify(stateFolder())} };
      for (const substrate of ["headless", "tmux"]) await (await lib.launch({ ...spec, substrate })).close();`);
    expect([await user.exited, user.diagnostics()]).toEqual([{ exitCode: 0, signal: null }, ""]);
  });
});

describe("claim", () => {
  test("ends a child at once when its proof cannot be stored", async () => {
    const stateDir = stateFolder();
    const owner = await claim({ stateDir });
    const { pid = 0 } = spawn("sleep", ["600"]);
    rmSync(stateDir, { recursive: true });
    await expect(owner.adopt(pid)).rejects.toMatchObject({ code: "state_unwritable" });
    expect(proofOf(pid)).toBeUndefined();
  });

  test.each([undefined, -1, 1, process.pid])("refuses to adopt what it cannot have started (%#)", async (pid) => {
    const owner = await claim({ stateDir: stateFolder() });
    await expect(owner.adopt(pid)).rejects.toMatchObject({ code: "proof_unavailable" });
  });
});

describe("diagnostics", () => {
  function tailOf(...chunks: (string | Uint8Array)[]): string {
    const tail = new Tail();
    for (const chunk of chunks) tail.add(Buffer.from(chunk));
    return tail.text();
  }

  test("keep the words and lose the terminal's controls", () => {
    expect(tailOf("\x1b[31mred\x1b", "[0m\r\n\x07a\tb\u202e\rc")).toBe("red\na b\nc");
  });

  test("never begin with the second half of a line", () => {
    expect(tailOf(`${"s".repeat(20_000)}\nwhole\n`)).toBe("whole\n");
  });

  test("hold no control character, whatever the bytes", async () => {
    const hasNone = (chunks: Uint8Array[]): boolean => !/(?!\n)\p{Cc}/u.test(tailOf(...chunks));
    await fc.assert(fc.property(fc.array(fc.uint8Array({ maxLength: 200 })), hasNone), { seed: 1 });
  });
});

test("findCommand finds executable files only", () => {
  const folder = tempFolder();
  writeFileSync(path.join(folder, "runs"), "", { mode: 0o755 });
  writeFileSync(path.join(folder, "text"), "", { mode: 0o644 });
  expect(findCommand("runs", `/missing::${folder}`)).toBe(path.join(folder, "runs"));
  expect(findCommand(path.join(folder, "runs"), "")).toBe(path.join(folder, "runs"));
  expect(["text", folder, "absent", ""].flatMap((name) => findCommand(name, folder) ?? [])).toEqual([]);
});

test("freePort gives no port twice, although nothing listens on them yet", async () => {
  const ports = new Set<number>();
  for (let count = 0; count < 400; count++) ports.add(await freePort());
  expect(ports.size).toBe(400);
});

test("freePort gives a port that can be bound", async () => {
  const port = await freePort();
  await using server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  expect(server.address()).toMatchObject({ port });
});

test("the README's examples run", async () => {
  expect(await runReadmeExamples(path.resolve(import.meta.dirname, ".."))).toEqual([
    "ready\nverified\ngone\n",
    "{ closed: 1, survivors: [] }\n",
    "true\n",
  ]);
});
