import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { createCli, fakeSecret, filesIn } from "@seatrial/testing";
import { expect, test } from "vitest";
import { z } from "zod";

test("init writes a project whose example passes, and overwrites nothing", async () => {
  const cli = createCli();
  expect((await cli.run(["init"])).exitCode).toBe(0);
  const [secretFile = ""] = filesIn(path.join(cli.env.HOME as string, ".config"));
  expect(statSync(secretFile).mode & 0o777).toBe(0o600);
  expect(await cli.run(["run", "--suite", "example.suite.ts"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("5 passed"),
  });

  const schema = z.fromJSONSchema(JSON.parse(readFileSync(path.join(cli.folder, "seatrial.schema.json"), "utf8")));
  expect(schema.safeParse({ suites: { practice: { fault: "wrong-bytes" }, mine: { a: 1 } } }).success).toBe(true);
  expect(schema.safeParse({ suites: { practice: { fault: "none such" } } }).success).toBe(false);

  // As in a teammate's clone, or in CI.
  rmSync(secretFile);
  expect((await cli.run(["run", "--suite", "example.suite.ts"])).exitCode).toBe(0);
  const suite = cli.write("example.suite.ts", "mine");
  expect((await cli.run(["init"])).stdout).toMatch(/^wrote ~.*\nkept .*\nkept .*\nkept /);
  expect([readFileSync(suite, "utf8"), statSync(secretFile).isFile()]).toEqual(["mine", true]);
});

test("init refuses a secret file inside the repository", async () => {
  const cli = createCli();
  execFileSync("git", ["init", "--quiet"], { cwd: cli.folder });
  expect(await cli.run(["init", "--secret-file", "keys.env"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("inside this repository"),
  });
});

test("doctor gives the fix for each problem, and prints no secret", async () => {
  const cli = createCli();
  const key = fakeSecret();
  const secretFile = cli.write("qa.env", `QA_KEY=${key}`);
  const route = { baseURL: "https://gateway.example/v1", model: "m" };
  cli.write("seatrial.json", {
    secretFile,
    commands: { codex: "sh", qwen: "./absent" },
    routes: { responses: { ...route, credentialEnv: "QA_KEY" }, chat: { ...route, credentialEnv: "OTHER_KEY" } },
  });
  const healthy = await cli.run(["doctor", "--id", "agents/codex/responses"]);
  expect([healthy.exitCode, healthy.stdout]).toEqual([
    0,
    expect.stringMatching(/✓ Browser .*starts[\s\S]*✓ QA_KEY +is set/),
  ]);

  chmodSync(secretFile, 0o644);
  const { exitCode, stdout } = await cli.run(["doctor"], { SEATRIAL_BROWSER: "/absent", PATH: "/bin" });
  expect(exitCode).toBe(1);
  for (const line of [
    /✗ Secret file .*chmod 600/,
    /✗ Browser .*SEATRIAL_BROWSER/,
    /✗ qwen .*commands\.qwen/,
    /✗ OTHER_KEY +not set/,
    /○ opencode .*npm install/,
  ]) {
    expect(stdout).toMatch(line);
  }
  expect(healthy.output + stdout).not.toContain(key);

  cli.write("seatrial.json", "{ broken");
  expect(await cli.run(["doctor"])).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/✗ Config.*line 1/) });
});

test.each([
  ["1.0", 0, /✓ Target of s +the expected one/],
  ["2.0", 1, /✗ Target of s +wrong_build\. Another build\. Deploy it\./],
])("doctor checks an attached target against the version %s", async (expectedVersion, exitCode, line) => {
  const cli = createCli();
  cli.write("seatrial.json", { target: { mode: "attach", baseURL: "http://127.0.0.1:9", expectedVersion } });
  cli.write(
    "suite.mjs",
    `export default {
      id: "s", checkpoints: ["c"], run() {}, codes: { wrong_build: { meaning: "Another build.", nextStep: "Deploy it." } },
      checkTarget: (cell) => cell.config.target.expectedVersion === "1.0" || cell.block("blocked_target", "wrong_build"),
    };`,
  );
  expect(await cli.run(["doctor", "--suite", "suite.mjs"])).toMatchObject({
    exitCode,
    stdout: expect.stringMatching(line),
  });
  expect(cli.campaigns()).toEqual([]);
});

test("the help of every command has examples", async () => {
  const cli = createCli();
  const { stdout } = await cli.run(["--help"]);
  const commands = [...stdout.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name as string);
  expect(commands).toEqual(
    expect.arrayContaining(["run", "list", "reap", "verify", "redact", "scan", "init", "doctor", "login", "worker"]),
  );
  for (const name of commands) expect((await cli.run([name, "--help"])).stdout).toMatch(`Examples:\n`);
});
