import { readFileSync } from "node:fs";
import { createCli, fakeSecret, filesIn } from "@seatrial/testing";
import { expect, test, vi } from "vitest";
import { optionsSchema } from "../../src/qwen/options.ts";
import { codesOf, KEY_NAME, managedProject, resultsOf } from "../helpers.ts";
import { actorsWith } from "../managed-double/faults.ts";

test("a sound server passes every scenario, and every session is closed", async () => {
  const { cli, double, run } = await managedProject();
  const { exitCode, output } = await run("*");
  expect(Object.values(codesOf(cli)), output).toEqual(Array(9).fill("passed"));
  expect(exitCode).toBe(0);
  expect(double.sessions.size).toBe(21);
  expect(double.openSessions()).toEqual([]);

  const resultOf = (scenario: string): unknown => resultsOf(cli).find(({ axes }) => axes.scenario === scenario);
  expect(resultOf("allow")).toMatchObject({
    cleanup: "retained",
    effects: [{ name: "effect.txt", size: 24 }],
    details: { decisions: ["allow"], expectedRevision: "0123abc", effectsReadFrom: "server" },
    resources: [
      { fixture: "managed-workspace", id: expect.stringMatching(/^workspace-/), status: "retained" },
      { fixture: "managed-session", id: expect.stringMatching(/^session-/), status: "removed" },
    ],
  });
  expect(resultOf("resume")).toMatchObject({ details: { resumeCursors: [1, 6] } });
  const written = filesIn(cli.campaigns()[0] ?? "").map((file) => readFileSync(file, "utf8"));
  expect([output, ...written].join()).not.toContain(double.signingKey);
});

test.each([
  ["too short", "x".repeat(31), "signing_key_invalid"],
  ["two lines", `${fakeSecret()}\n${fakeSecret()}`, "signing_key_invalid"],
  ["another server's", fakeSecret(), "target_credential_rejected"],
])("a signing key that is %s blocks the cell", async (_name, key, code) => {
  const { cli, double, runOf } = await managedProject();
  expect((await cli.run(runOf("allow"), { [KEY_NAME]: key })).exitCode).toBe(3);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "missing_credential", code, subject: KEY_NAME }]);
  expect(double.sessions.size).toBe(0);
});

test("with nothing set up, each cell is blocked and says what it lacks", async () => {
  const cli = createCli();
  cli.write("qa.json", { commands: { qwen: process.execPath } });
  await cli.run(["run", "--config", "qa.json", "--yes", "--id", "qwen/*/allow"]);
  expect(Object.fromEntries(resultsOf(cli).map((result) => [result.axes.server, result]))).toMatchObject({
    serve: { outcome: "missing_credential", code: "route_not_configured" },
    managed: { outcome: "blocked_target", code: "managed_not_configured" },
  });
  const { gaps } = cli.json<{ gaps: { id: string }[] }>("coverage.json");
  expect(gaps.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["qwen/serve/isolation", "qwen/serve/replay", "qwen/capacity"]),
  );
});

test("doctor passes the server, and not one that has another signing key", async () => {
  const { cli, double } = await managedProject();
  const doctor = ["doctor", "--id", "qwen/managed", "--config", "qa.json"];
  expect((await cli.run(doctor)).stdout).toMatch(/✓ Target of qwen +the expected one/);
  expect(await cli.run(doctor, { [KEY_NAME]: fakeSecret() })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/✗ Target of qwen +target_credential_rejected/),
  });
  expect(double.sessions.size).toBe(0);
});

test("a provider's key with a line break in it blocks the cell", async () => {
  const cli = createCli();
  const chat = { baseURL: "https://gateway.example", credentialEnv: "QA_KEY", model: "small" };
  cli.write("qa.json", { commands: { qwen: "false" }, routes: { chat } });
  await cli.run(["run", "--config", "qa.json", "--yes", "--id", "qwen/serve/allow"], {
    QA_KEY: "first-half\nsecond-half",
  });
  expect(resultsOf(cli)).toMatchObject([
    { outcome: "missing_credential", code: "credential_malformed", subject: "QA_KEY" },
  ]);
});

test("a qwen serve that exits at once fails without a wait", async () => {
  const cli = createCli();
  cli.write("qa.json", { commands: { qwen: "false" } });
  await cli.run(["run", "--config", "qa.json", "--rehearse", "--id", "qwen/serve/auth"]);
  expect(resultsOf(cli)).toMatchObject([{ code: "server_not_started", failureClass: "infrastructure" }]);
});

test("the options take two pairs of actors and 1 to 120 seconds", () => {
  const actors = actorsWith("sound");
  const accepts = (managed: object): boolean => optionsSchema.safeParse({ managed: { actors, ...managed } }).success;
  expect([1, 120, 0, 121].map((timeoutSeconds) => accepts({ timeoutSeconds }))).toEqual([true, true, false, false]);
  expect(accepts({ actors: actors.slice(1) })).toBe(false);
  expect(accepts({ actors: actors.with(0, actors[1] ?? {}) })).toBe(false);
});

test.each([
  ["in mid-turn", false],
  ["before its create was answered", true],
])("reap closes a session whose run was killed %s", async (_when, swallowsCreates) => {
  const { cli, double, runOf } = await managedProject();
  double.swallowsCreates = swallowsCreates;
  const running = cli.start(runOf("cancel"));
  const isDue = (): boolean => double.openSessions().some(({ actions }) => swallowsCreates || actions.length > 0);
  await vi.waitUntil(isDue, { timeout: 60_000, interval: 10 });
  await running.killAll();
  double.swallowsCreates = false;
  expect(double.openSessions()).toHaveLength(1);

  const { output } = await cli.run(["reap"]);
  expect(double.openSessions(), output).toEqual([]);
  expect(double.sessions.size).toBe(1);
});
