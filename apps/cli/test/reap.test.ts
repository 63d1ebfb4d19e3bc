import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Cli, concurrentTest, createCli, fakeSecret, filesIn } from "@seatrial/testing";
import { expect } from "vitest";
import { executorOf, expectNothingLeft, namesIn, RESOURCES_SUITE, remainsOf, resultsOf } from "./support/remains.ts";
import { writeSuite } from "./support/write-suite.ts";

const test = concurrentTest(2);

/** Leaves a run whose two processes have both died, and gives its folder in the state folder. */
async function dieIn(cli: Cli, phase: string): Promise<string> {
  cli.write("suite.mjs", `export { default } from "${pathToFileURL(RESOURCES_SUITE)}";\n`);
  const running = cli.start(["run", "--suite", "suite.mjs"], { PAUSE_IN: phase });
  await running.printed(`paused in ${phase}`);
  await running.killAll();
  const runs = path.join(cli.stateFolder, "runs");
  return path.join(runs, namesIn(runs)[0] as string);
}

test.each(["target", "setup", "cell", "teardown"])("an executor killed in the %s phase is replaced", async (phase) => {
  const cli = createCli();
  const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: phase });
  await running.printed(`paused in ${phase}`);
  process.kill(executorOf(cli, running) as number, "SIGKILL");
  expect((await running.finished).exitCode).toBe(3);
  expect(resultsOf(cli)).toMatchObject([
    { outcome: "interrupted", code: "runner_died", cleanup: "passed" },
    { outcome: "passed" },
    { outcome: "passed" },
  ]);
  expect(remainsOf(cli)).toEqual([]);
});

test("two reaps at once finish a run whose journal has a torn last line", async () => {
  const cli = createCli();
  const state = await dieIn(cli, "cell");
  expect(remainsOf(cli).join()).toMatch(/resource.*process.*state.*private folder/);
  expect(statSync(state).mode & 0o777).toBe(0o700);
  appendFileSync(path.join(state, "journal.jsonl"), '\n{"type":"intent","inte');

  const reaps = await Promise.all([cli.run(["reap"]), cli.run(["reap"])]);
  expect(reaps.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(remainsOf(cli)).toEqual([]);
  const [result] = resultsOf(cli);
  expect(result).toMatchObject({ outcome: "interrupted", cleanup: "passed", checkpoint: "intact" });
  expect(result?.checkpoints.map(({ status }) => status)).toEqual(["passed", "not_reached"]);
  expect((await cli.run(["reap"])).stdout).toBe("Nothing to clean up.\n");
});

test("a run that another reap is still finishing does not pass for clean", async () => {
  const cli = createCli();
  await dieIn(cli, "cell");
  rmSync(path.join(cli.folder, "cloud.paused"));
  const first = cli.start(["reap"], { PAUSE_IN: "teardown" });
  await first.printed("paused in teardown");
  const second = cli.run(["reap"]);
  const { stdout } = await cli.run(["run", "--suite", "suite.mjs", "--out", "other"], { CELLS: "1" });
  cli.write("cloud.go", "");
  expect(stdout).toContain("is still being cleaned up");
  expect([(await second).exitCode, (await first.finished).exitCode]).toEqual([0, 0]);
});

test("the next run reaps first, through recover where there is no receipt", async () => {
  const cli = createCli();
  await dieIn(cli, "setup");
  const { stdout, exitCode } = await cli.run(["run", "--suite", "suite.mjs"]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("is cleaned up. 1 unfinished attempt recorded")]);
  expect(remainsOf(cli)).toEqual([]);
});

test("a live run is not reaped", async () => {
  const cli = createCli();
  const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: "cell" });
  await running.printed("paused in cell");
  expect((await cli.run(["reap"])).stdout).toBe("Nothing to clean up.\n");
  expect((await cli.run(["run", "--resume", cli.campaigns()[0] as string])).stderr).toContain("is still being run");
  cli.write("cloud.go", "");
  expect((await running.finished).exitCode).toBe(0);
});

test("a run from another pid namespace, or with a damaged description, is left alone", async () => {
  const cli = createCli();
  const file = path.join(await dieIn(cli, "cell"), "run.json");
  const original = readFileSync(file, "utf8");
  writeFileSync(file, original.replace(/"pidNamespace":"[^"]*"/, '"pidNamespace":"other"'));
  expect((await cli.run(["reap"])).stdout).toContain("belongs to another host or container");
  writeFileSync(file, original.slice(0, 20));
  expect(await cli.run(["reap"])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`${file} is damaged`) });
  expect(remainsOf(cli).join()).toMatch(/resource.*process.*state.*private folder/);
  writeFileSync(file, original);
  await cli.run(["reap"]);
  expect(remainsOf(cli)).toEqual([]);
});

test("a changed suite's teardown runs only when that is accepted, and its processes end regardless", async () => {
  const cli = createCli();
  await dieIn(cli, "cell");
  appendFileSync(path.join(cli.folder, "suite.mjs"), "// edited\n");
  const refused = await cli.run(["reap"]);
  expect([refused.exitCode, refused.stdout]).toEqual([
    1,
    expect.stringMatching(/project \w+ .*suite_changed[\s\S]*--accept-changed/),
  ]);
  expect(remainsOf(cli).join()).not.toMatch(/process|private folder/);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "interrupted", cleanup: "failed" }]);

  expect((await cli.run(["reap", "--accept-changed"])).exitCode).toBe(0);
  expect(remainsOf(cli)).toEqual([]);
  expect((await cli.run(["verify", cli.campaigns()[0] as string])).exitCode).toBe(0);
});

test("what a deleted suite left is listed until it is forgotten", async () => {
  const cli = createCli();
  const runId = path.basename(await dieIn(cli, "cell"));
  rmSync(path.join(cli.folder, "suite.mjs"));
  const refused = await cli.run(["reap"]);
  expect([refused.exitCode, refused.stdout]).toEqual([
    1,
    expect.stringMatching(`suite_unavailable[\\s\\S]*--forget ${runId}`),
  ]);
  const next = await cli.run(["run", "--suite", RESOURCES_SUITE]);
  expect([next.exitCode, next.stdout]).toEqual([0, expect.stringContaining("1 earlier run left something behind")]);
  expect((await cli.run(["reap", "--forget", "0000000000"])).exitCode).toBe(2);
  expect((await cli.run(["reap", "--forget", runId])).exitCode).toBe(0);
  expect(remainsOf(cli)).toEqual([expect.stringMatching(/^resource/)]);
});

test("a reap whose executors all die keeps the journal, so that the attempt is recorded later", async () => {
  const cli = createCli();
  const running = cli.start(writeSuite(cli, { one: 'console.log("ready"); await new Promise(() => {});' }));
  await running.printed("ready");
  await running.killAll();
  const dies = { NODE_OPTIONS: `--require ${cli.write("dies.cjs", "if (process.send) process.exit(1);")}` };
  expect(await cli.run(["reap"], dies)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("executor dies"),
  });
  expect((await cli.run(["reap"])).exitCode).toBe(0);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "interrupted" }]);
  expect((await cli.run(["verify"])).exitCode).toBe(0);
});

test("a deleted campaign is cleaned up after, and not made again", async () => {
  const cli = createCli();
  await dieIn(cli, "cell");
  rmSync(path.join(cli.folder, "results"), { recursive: true });
  expect((await cli.run(["reap"])).exitCode).toBe(0);
  expect([remainsOf(cli), cli.campaigns()]).toEqual([[], []]);
});

test("a journal holds no credential, and a later teardown reads its own", async () => {
  const cli = createCli();
  const env = { QA_KEY: fakeSecret() };
  cli.write(
    "suite.ts",
    `import { writeFileSync } from "node:fs";
    const account = {
      name: "account",
      setup: async ({ secret }) => ({ id: "a1", echoed: await secret("QA_KEY") }),
      teardown: async ({ id }, { secret }) => writeFileSync("removed", id + (await secret("QA_KEY"))),
    };
    export default { id: "s", checkpoints: ["c"], fixtures: [account], async run(cell) {
      cell.record({ details: { seen: (await cell.use(account)).echoed } });
      console.log("ready");
      await new Promise(() => {});
    } };`,
  );
  const running = cli.start(["run", "--suite", "suite.ts"], env);
  await running.printed("ready");
  await running.killAll();
  const stored = filesIn(cli.stateFolder).map((file) => readFileSync(file, "utf8"));
  expect(stored.join()).toContain('"id":"a1"');
  expect(stored.join()).not.toContain(env.QA_KEY);

  expect(await cli.run(["reap"])).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("credential_missing") });
  expect((await cli.run(["reap"], env)).exitCode).toBe(0);
  expect(readFileSync(path.join(cli.folder, "removed"), "utf8")).toBe(`a1${env.QA_KEY}`);
  await expectNothingLeft(cli);
});

test("a teardown that needs what the journal masked goes through recover, or is not called clean", async () => {
  const cli = createCli();
  const env = { PASSWORD: "admin" };
  cli.write(
    "suite.mjs",
    `import fs from "node:fs";
    const user = (name, more) => ({
      name,
      setup: () => (fs.writeFileSync("cloud/admin-" + name, ""), { user: { id: "admin-" + name } }),
      teardown: ({ user }) => fs.rmSync("cloud/" + user.id, { force: true }),
      ...more,
    });
    const fixtures = [user("blind"), user("found", { recover: () => ({ user: { id: "admin-found" } }) })];
    export default { id: "s", checkpoints: ["c"], fixtures, async run(cell) {
      await cell.secret("PASSWORD");
      fs.mkdirSync("cloud");
      for (const fixture of fixtures) await cell.use(fixture);
      console.log("ready");
      await new Promise(() => {});
    } };`,
  );
  const running = cli.start(["run", "--suite", "suite.mjs"], env);
  await running.printed("ready");
  await running.killAll();
  const { exitCode, stdout } = await cli.run(["reap"], env);
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/blind .*receipt_masked/)]);
  expect(namesIn(path.join(cli.folder, "cloud"))).toEqual(["admin-blind"]);
});
