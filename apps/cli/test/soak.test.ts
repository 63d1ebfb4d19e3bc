// The full soak: SEATRIAL_SOAK_KILLS=200 pnpm --filter seatrial test soak
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Cli, createCli, type Running } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { executorOf, expectNothingLeft, RESOURCES_SUITE, remainsOf, resultsOf } from "./support/remains.ts";

const KILLS = Number(process.env.SEATRIAL_SOAK_KILLS ?? 8);
const SEED = Number(process.env.SEATRIAL_SOAK_SEED ?? 1);
const RUN = ["run", "--suite", RESOURCES_SUITE, "--concurrency", "2"];
const PACE = { CELLS: "8", STEP_MS: "25" };

/** Each gives whether its victim was still there to be killed. */
const VICTIMS: Record<string, (cli: Cli, running: Running) => Promise<boolean>> = {
  async supervisor(_, running) {
    running.child.kill("SIGKILL");
    return (await running.finished).exitCode === null;
  },
  async executor(cli, running) {
    running.child.kill("SIGSTOP");
    const executor = executorOf(cli, running);
    if (executor !== undefined) process.kill(executor, "SIGKILL");
    running.child.kill("SIGCONT");
    return executor !== undefined;
  },
  async both(_, running) {
    await running.killAll();
    return (await running.finished).exitCode === null;
  },
};

/** Gives the run once it has begun its work. Most of a short run is start-up, which signals.test.ts covers. */
async function startWork(cli: Cli): Promise<{ running: Running; tookMs: Promise<number> }> {
  const running = cli.start(RUN, PACE);
  await running.printed("Running");
  const began = performance.now();
  return { running, tookMs: running.finished.then(() => performance.now() - began) };
}

test(`${KILLS} kills at random moments leave nothing, lose nothing and touch nothing else`, {
  timeout: KILLS * 30_000,
}, async () => {
  const cli = createCli();
  const neighbourEnv = { PAUSE_IN: "cell", CLOUD: "neighbour", CELLS: "1" };
  const neighbour = cli.start([...RUN, "--out", "neighbour-results"], neighbourEnv);
  await neighbour.printed("paused in cell");
  const neighbours = remainsOf(cli);

  let workMs = await (await startWork(cli)).tookMs;
  expect(resultsOf(cli).map(({ outcome }) => outcome)).toEqual(Array(8).fill("passed"));

  const victims = Object.keys(VICTIMS);
  const moments = await fc.sample(fc.noBias(fc.nat(1000)), { seed: SEED, numRuns: KILLS * 10 });
  const tally = { kills: 0, beforeTheCampaign: 0, interrupted: 0, finished: 0, slowestCleanupMs: 0 };
  for (const moment of moments) {
    if (tally.kills === KILLS) break;
    const victim = victims[tally.kills % victims.length] as string;
    const earlier = cli.campaigns().length;
    const { running, tookMs } = await startWork(cli);
    await Promise.race([sleep((workMs * moment) / 1000), running.finished]);
    const killedAt = performance.now();
    if (running.child.exitCode !== null || !(await VICTIMS[victim]?.(cli, running))) {
      // The machine has become quicker.
      workMs = await tookMs;
      continue;
    }
    tally.kills++;

    const { stdout } = await running.finished;
    const campaign = cli.campaigns()[earlier];
    // Before its campaign and after its reports, a supervisor has nobody to remove its empty journal.
    if (victim === "both" || campaign === undefined || stdout.includes("8/8"))
      expect((await cli.run(["reap"])).exitCode).toBe(0);
    await expectNothingLeft(cli, neighbours);
    tally.slowestCleanupMs = Math.max(tally.slowestCleanupMs, Math.round(performance.now() - killedAt));
    if (campaign === undefined || !existsSync(path.join(campaign, "plan.json"))) {
      tally.beforeTheCampaign++;
      continue;
    }

    const results = resultsOf(cli);
    const announced = [...stdout.matchAll(/passed +(resources\/\d+)/g)].map(([, id]) => id);
    const passed = results.filter(({ outcome }) => outcome === "passed").map(({ cellId }) => cellId);
    expect(passed, `kill ${tally.kills}, of the ${victim}`).toEqual(expect.arrayContaining(announced));
    expect(results.filter(({ outcome, cleanup }) => outcome === "failed" || cleanup !== "passed")).toEqual([]);
    expect(await cli.run(["verify", campaign])).toMatchObject({ exitCode: 0 });
    tally.finished += passed.length;
    tally.interrupted += results.length - passed.length;
  }

  expect(tally.kills).toBe(KILLS);
  cli.write("neighbour.go", "");
  expect((await neighbour.finished).exitCode).toBe(0);
  await expectNothingLeft(cli);
  console.log(tally);
});
