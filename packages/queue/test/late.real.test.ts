import { isSample } from "@seatrial/testing";
import { describe, expect, test } from "vitest";
import { startServer } from "./support/server.ts";
import { World } from "./support/world.ts";

/** Cell 1 is paid for and finishes, but its worker is paused before it can say so. Cell 2 waits on another worker. */
async function finishUnheard() {
  const world = new World(await startServer(), { CELLS: "2", PAID: "yes" });
  const paused = await world.startWorker({ args: ["--lease", "4", "--concurrency", "1"] });
  world.close("cell-2", `teardown-${paused.name}`);
  const running = world.run("--yes", "--queue-wait", "10");
  await world.until(1, "removing");
  await world.startWorker();
  await world.until(2, "began");
  paused.child.kill("SIGSTOP");
  world.open(`teardown-${paused.name}`);
  await running.printed("worker_lost");
  return { world, running, paused };
}

async function expectKept(world: World): Promise<void> {
  const result = { attempt: 2, outcome: "passed", cleanup: "passed", details: { lateResultOfAttempt: 1 } };
  expect(world.results().get(1)).toMatchObject(result);
  expect(world.operator.json("cells/fleet/1/attempt-1/result.json")).toMatchObject({ code: "worker_lost" });
  expect(world.cellsThat("paid")).toEqual([1, 2]);
  await world.expectOrderly();
}

describe.skipIf(isSample)("a result that comes after its worker was given up", () => {
  test("becomes the cell's next attempt", async () => {
    const { world, running, paused } = await finishUnheard();
    paused.child.kill("SIGCONT");
    await running.printed("has arrived after all");
    world.open("cell-2");
    const { exitCode, output } = await running.finished;
    expect(exitCode, output).toBe(0);
    await expectKept(world);
  });

  test("waits for a resume if the run has ended, and is then not paid for again", async () => {
    const { world, running, paused } = await finishUnheard();
    world.open("cell-2");
    expect(await running.finished).toMatchObject({ exitCode: 1 });
    paused.child.kill("SIGCONT");
    const reports = `seatrial:campaign:${world.results().get(1)?.campaignId}:reports`;
    await expect.poll(() => world.server.call("xrange", reports, "-", "+"), { timeout: 30_000 }).toContain("finished");
    await expect.poll(() => world.resources(), { timeout: 30_000 }).toEqual([]);

    const { exitCode, output } = await world.resume("--retry-failed", "--yes").finished;
    expect(exitCode, output).toBe(0);
    await expectKept(world);
  });
});
