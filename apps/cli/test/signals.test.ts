import { constants } from "node:os";
import path from "node:path";
import { verify } from "@seatrial/report/verify";
import { concurrentTest, createCli } from "@seatrial/testing";
import { describe, expect } from "vitest";
import { executorOf, expectNothingLeft, RESOURCES_SUITE, resultsOf } from "./support/remains.ts";

const test = concurrentTest(2);

const PAUSE_IN_REPORT = path.join(import.meta.dirname, "suites/pause-in-report.mjs");

/** What the first of three cells ends as. In the report phase, all three have passed. */
const OUTCOMES = {
  "start-up": [],
  target: ["interrupted"],
  setup: ["interrupted"],
  cell: ["interrupted"],
  teardown: ["passed"],
  report: ["passed", "passed", "passed"],
};

describe.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"] as const)("%s to the process group", (signal) => {
  test.each(Object.entries(OUTCOMES))("in the %s phase leaves nothing", async (phase, outcomes) => {
    const cli = createCli();
    const preload = phase === "report" ? { NODE_OPTIONS: `--import=${PAUSE_IN_REPORT}` } : undefined;
    const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: phase, ...preload });
    await running.printed(`paused in ${phase}`);
    process.kill(-(running.child.pid as number), signal);
    if (signal !== "SIGKILL" && phase !== "report") await running.printed("stopping");
    if (signal === "SIGKILL") await running.finished;
    if (phase === "teardown" || phase === "report") cli.write("cloud.go", "");

    const { exitCode } = await running.finished;
    expect(exitCode).toBe(signal === "SIGKILL" ? null : 128 + constants.signals[signal]);
    await expectNothingLeft(cli);
    if (phase === "start-up") return expect(cli.campaigns()).toEqual([]);
    expect(resultsOf(cli).map(({ outcome, cleanup }) => [outcome, cleanup])).toEqual(
      outcomes.map((outcome) => [outcome, "passed"]),
    );
    expect(cli.json("progress.json")).toMatchObject({ state: "ended" });
    expect(verify(cli.campaigns()[0] as string, {})).toMatchObject({ ok: true });
  });
});

test("repeated signals do not cut the teardown short, and the first one names the exit code", async () => {
  const cli = createCli();
  const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: "teardown" });
  await running.printed("paused in teardown");
  running.child.kill("SIGINT");
  await running.printed("stopping");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGINT"] as const) {
    running.child.kill(signal);
    process.kill(executorOf(cli, running) as number, signal);
  }
  cli.write("cloud.go", "");
  expect((await running.finished).exitCode).toBe(130);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "passed", cleanup: "passed" }]);
  await expectNothingLeft(cli);
});

test("a signal to the executor alone stops the whole run", async () => {
  const cli = createCli();
  const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: "cell" });
  await running.printed("paused in cell");
  process.kill(executorOf(cli, running) as number, "SIGTERM");
  expect((await running.finished).exitCode).toBe(143);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "interrupted", code: "run_interrupted", subject: "SIGTERM" }]);
});

test("a closed stdout does not stop the run", async () => {
  const cli = createCli();
  const running = cli.start(["run", "--suite", RESOURCES_SUITE], { PAUSE_IN: "cell" });
  await running.printed("paused in cell");
  running.child.stdout.destroy();
  running.child.stderr.destroy();
  cli.write("cloud.go", "");
  expect((await running.finished).exitCode).toBe(0);
  expect(resultsOf(cli)).toHaveLength(3);
  await expectNothingLeft(cli);
});
