import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { RunRecord } from "@seatrial/core";
import { createCli, fakeSecret, filesIn, isSample } from "@seatrial/testing";
import { test as anyTest, expect } from "vitest";
import { DURABLE, startServer } from "./support/server.ts";
import { SUITE, World } from "./support/world.ts";

const test = anyTest.skipIf(isSample);
const textIn = (folder: string): string =>
  filesIn(folder)
    .map((file) => readFileSync(file, "latin1"))
    .join("\n");

/** Each file by its name and mode, with the run's id left out. */
const layoutOf = (campaign: string): string[] =>
  filesIn(campaign)
    .map(
      (file) => `${path.relative(campaign, file).replace(/^runs\/.*/, "runs/RUN")} ${statSync(file).mode.toString(8)}`,
    )
    .filter((name, index, all) => all.indexOf(name) === index)
    .sort();

anyTest("the folder is a local run's, and the queue carries neither a credential nor an error's text", async () => {
  const key = fakeSecret();
  const world = new World(await startServer(), { CELLS: "4", KEYED: "2", FAILING: "3", LARGE: "200000" });
  const [plain, keyed] = await Promise.all([
    world.startWorker({ args: ["--show-errors"] }),
    world.startWorker({ args: ["--show-errors"], env: { FLEET_KEY: key } }),
  ]);
  const { exitCode, output } = await world.run("--show-errors").finished;

  expect(exitCode).toBe(1);
  expect(output).toMatch(/4\/4 . (passed|failed)/);
  expect(world.endings()).toEqual(["passed", "passed", "unexpected_error", "passed"]);
  expect(world.cellsThat("began", keyed.name)).toContain(2);
  const stored = textIn(world.server.folder);
  expect(stored).toContain("All work and no play.");
  for (const text of [stored, textIn(world.campaign), output]) {
    expect(text).not.toContain(key);
    expect(text).not.toContain("Raw words");
  }
  const layout = layoutOf(world.campaign);
  await world.expectOrderly();
  expect((await plain.finished).output + (await keyed.finished).output).toContain("Raw words from a target.");

  const local = createCli();
  await local.run(["run", "--suite", SUITE], { WORLD: world.folder, CELLS: "4", LARGE: "1" });
  expect(layout).toEqual(layoutOf(local.campaigns()[0] as string));
});

test("progress.json follows a cell's checkpoints on its worker", async () => {
  const world = new World(await startServer(), { CELLS: "1" });
  await world.startWorker();
  world.close("cells");
  const running = world.run();
  await world.until(1, "began");
  await expect
    .poll(() => world.operator.json("progress.json"), { timeout: 30_000 })
    .toMatchObject({ running: [{ cellId: "fleet/1", checkpoint: "made" }] });
  world.open("cells");
  await running.finished;
});

test("a cell that no worker can serve is announced, waited for and blocked, while the others run", async () => {
  const world = new World(await startServer(), { KEYED: "1" });
  await world.startWorker();
  const dry = await world.run("--dry-run").finished;
  expect(dry.stdout).toMatch(/fleet\/1 {2}lacks a worker: .* lacks the secret FLEET_KEY\nfleet\/2 {2}ready/);

  const { exitCode, output } = await world.run("--queue-wait", "1").finished;
  expect(exitCode).toBe(3);
  expect(output).toMatch(/No worker can serve fleet\/1: .* lacks the secret FLEET_KEY\. Waiting up to 1 s/);
  expect(output).toMatch(new RegExp(`Resume: .* --queue ${world.server.url}`));
  expect(world.results().get(1)).toMatchObject({ outcome: "missing_credential", code: "no_worker" });
  expect(
    world
      .results()
      .get(1)
      ?.checkpoints.map(({ status }) => status),
  ).toEqual(["not_reached", "not_reached"]);

  const resumed = world.resume();
  await resumed.printed("Waiting up to 60 s");
  await world.startWorker({ env: { FLEET_KEY: fakeSecret() } });
  expect(await resumed.finished).toMatchObject({ exitCode: 0 });
  await world.expectOrderly();
});

test("a worker with another definition gets no cell, nor does one whose suite changed after it started", async () => {
  const world = new World(await startServer(), { CELLS: "2" });
  const machine = createCli();
  const source = readFileSync(SUITE, "utf8");
  await world.startWorker({ machine, suite: machine.write("other.ts", `${source}// Another version.\n`) });
  expect((await world.run("--queue-wait", "1").finished).output).toContain(
    "has a different definition of the suite fleet",
  );

  const stale = await world.startWorker({ machine, suite: machine.write("same.ts", source) });
  appendFileSync(path.join(machine.folder, "same.ts"), "// Edited.\n");
  expect((await world.run("--queue-wait", "1").finished).output).toContain("refused the campaign");
  await stale.printed("has changed");
  expect(world.endings()).toEqual(["no_worker", "no_worker"]);
  expect(world.cellsThat("began")).toEqual([]);
  await world.expectOrderly();
});

test("a worker whose config changed after it started refuses, since its offer no longer holds", async () => {
  const world = new World(await startServer(), { CELLS: "1", PAID: "1" });
  const machine = createCli();
  machine.write("seatrial.json", { budgetCents: 200 });
  const worker = await world.startWorker({ machine });
  machine.write("seatrial.json", { budgetCents: 9000 });
  await world.run("--queue-wait", "1").finished;
  await worker.printed("The config has changed");
  expect(world.endings()).toEqual(["no_worker"]);
});

test("a worker whose waiting executor was killed still serves", async () => {
  const world = new World(await startServer(), { CELLS: "1" });
  const { child } = await world.startWorker();
  const executor = execFileSync("pgrep", ["-P", String(child.pid), "-f", "executor"], { encoding: "utf8" });
  process.kill(Number(executor), "SIGKILL");
  expect(await world.run().finished).toMatchObject({ exitCode: 0 });
  await world.expectOrderly();
});

test("the practice suite rehearses on a worker, in a real browser", async () => {
  const world = new World(await startServer());
  await world.startWorker({ suite: "practice" });
  const [{ id }] = JSON.parse(
    (await world.operator.run(["list", "--suite", "practice", "--json"])).stdout,
  ).cells.filter((cell: { id: string }) => !cell.id.includes("subscription"));
  const { exitCode, output } = await world.runLocally("--id", id, "--rehearse", "--queue", world.server.url).finished;
  expect(exitCode, output).toBe(0);
  await world.workers[0]?.printed(id);
  await world.expectOrderly();
});

test("a worker that takes only rehearsals runs no live cell", async () => {
  const world = new World(await startServer(), { CELLS: "1", KEYED: "1" });
  await world.startWorker({ args: ["--rehearse"] });
  expect((await world.run("--queue-wait", "1").finished).output).toContain("no worker serves the suite fleet");
  expect(await world.run("--rehearse").finished).toMatchObject({ exitCode: 0 });
  expect(world.results().get(1)).toMatchObject({ rehearsal: true });
});

test("an attended cell stays on the operator's machine", async () => {
  const world = new World(await startServer(), { ATTENDED: "4" });
  await world.startWorker();
  expect(await world.run().finished).toMatchObject({ exitCode: 0 });
  expect(world.cellsThat("began", "operator")).toEqual([4]);
  await world.expectOrderly();
});

test("live paid cells keep to their suite's concurrency and to the campaign's budget", async () => {
  const world = new World(await startServer(), { PAID: "1" });
  await world.startThree();
  world.close("cells");
  const running = world.run("--yes", "--max-cents", "600");
  await running.printed("The workers have 6 slots, but fleet keeps to 2");
  await world.until(2, "began");
  expect(world.cellsThat("began")).toHaveLength(2);
  world.open("cells");
  expect((await running.finished).output).toContain("3 passed, 3 not run");
  await world.expectOrderly();
});

test("two campaigns share a worker within its slots", async () => {
  const server = await startServer();
  const world = new World(server, { CELLS: "8" });
  await world.startWorker({ args: ["--concurrency", "3"] });
  world.close("cells");
  const runs = [
    world.run("--id", "fleet/1", "--id", "fleet/2"),
    world.run(...[3, 4, 5, 6].flatMap((n) => ["--id", `fleet/${n}`])),
  ];
  await Promise.all([world.until(3, "began"), ...runs.map((run) => run.printed("Running"))]);
  expect(world.cellsThat("began")).toHaveLength(3);
  world.open("cells");
  for (const run of runs) expect(await run.finished).toMatchObject({ exitCode: 0 });
  await world.expectOrderly();
});

test("a campaign-wide fixture that a worker cannot remove fails the run, and is in its records", async () => {
  const world = new World(await startServer(), { CELLS: "1" });
  await world.startWorker();
  world.close("broken-server");
  const { exitCode, output } = await world.run().finished;
  expect(exitCode).toBe(1);
  expect(output).toMatch(/server server\.\w+ \(tag \w+, suite fleet\): teardown_failed/);
  const records = filesIn(path.join(world.campaign, "runs")).map(
    (file): RunRecord => JSON.parse(readFileSync(file, "utf8")),
  );
  expect(records.flatMap(({ resources }) => resources)).toMatchObject([{ fixture: "server", status: "failed" }]);
});

test("a worker whose parting the server refused gives it again, with what it could not remove", async () => {
  const world = new World(await startServer(), { CELLS: "1" });
  await world.startWorker();
  world.close("server", "broken-server");
  const running = world.run();
  await world.until(1, "closing");
  world.server.call("acl", "setuser", "default", "-xadd");
  world.open("server");
  await expect.poll(() => world.server.call("acl", "log"), { timeout: 30_000 }).toContain("xadd");
  world.server.call("acl", "setuser", "default", "+xadd");
  expect(await running.finished).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("teardown_failed") });
});

/** One cell's evidence waits under `key`, and the coordinator is paused before it has read it. */
async function evidenceInStore() {
  const world = new World(await startServer(), { CELLS: "1" });
  const worker = await world.startWorker();
  world.close("cells");
  const running = world.run();
  await world.until(1, "began");
  running.child.kill("SIGSTOP");
  world.open("cells");
  await worker.printed("passed");
  const key = `seatrial:campaign:${path.basename(world.campaign)}:evidence`;
  await expect.poll(() => world.server.call("hlen", key), { timeout: 30_000 }).toBe("3");
  return { world, worker, running, key };
}

test("evidence that was changed in the store is refused, and fetched again from its worker", async () => {
  const { world, running, key } = await evidenceInStore();
  const swap = `for _, field in ipairs(redis.call("HKEYS", KEYS[1])) do
    redis.call("HSET", KEYS[1], field, (string.gsub(redis.call("HGET", KEYS[1], field), "none", "fake"))) end`;
  world.server.call("eval", swap, "1", key);
  expect(world.server.call("hvals", key)).toContain("fake");
  running.child.kill("SIGCONT");

  expect(await running.finished).toMatchObject({ exitCode: 0 });
  expect(readFileSync(path.join(world.campaign, "cells/fleet/1/attempt-1/logs/seen.txt"), "utf8")).toMatch(/^none/);
  await world.expectOrderly();
});

test("evidence that is wrong on its worker too is rejected in the end", async () => {
  const { world, worker, running, key } = await evidenceInStore();
  const [kept] = filesIn(path.dirname(worker.machine.folder)).filter((file) => file.endsWith("logs/seen.txt"));
  appendFileSync(kept as string, "more");
  world.server.call("del", key);
  running.child.kill("SIGCONT");

  expect(await running.finished).toMatchObject({ exitCode: 1 });
  expect(world.endings()).toEqual(["evidence_rejected"]);
});

test("evidence that the server has no room for fails its cell, and the run ends", async () => {
  const server = await startServer(() => [...DURABLE, "--maxmemory", "10mb", "--maxmemory-policy", "noeviction"]);
  const world = new World(server, { CELLS: "1", LARGE: "1000000" });
  const worker = await world.startWorker();
  expect(await world.run().finished).toMatchObject({ exitCode: 1 });
  expect(world.endings()).toEqual(["evidence_not_delivered"]);
  await worker.printed("(OOM)");
  await world.expectOrderly();
});
