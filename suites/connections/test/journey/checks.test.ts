import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { failedCheckpoint, resultsOf, startPlatform } from "../practice/helpers.ts";
import { IN_OWN_COMPANY, IN_SUPPLIED_COMPANY, type Twist } from "./twists.ts";

// These wait for a deadline, so they run under a short one, which no other cell should have to meet.
const { "never-runs": neverRuns, "run-goes-on": runGoesOn, ...PROMPT } = IN_OWN_COMPANY;

async function runTwisted(ids: string[], config: object, env: Record<string, string> = {}): Promise<AttemptResult[]> {
  const cli = createCli();
  const files = [
    "--suite",
    path.join(import.meta.dirname, "twisted-suite.ts"),
    "--config",
    cli.write("qa.json", config),
  ];
  const selection = ids.flatMap((id) => ["--id", `twisted/${id}`]);
  const { output } = await cli.run(["run", ...files, ...selection, "--rehearse"], env);
  expect(cli.campaigns(), output).toHaveLength(1);
  expect(output).not.toContain("Search the suite for this code");
  return resultsOf(cli);
}

async function expectTwists(
  twists: Record<string, Twist | undefined>,
  config = {},
  env = {},
): Promise<AttemptResult[]> {
  const results = await runTwisted(
    Object.keys(twists).map((name) => `${name}/*/local`),
    config,
    env,
  );
  expect(results).toHaveLength(Object.keys(twists).length);
  for (const result of results) {
    const { at, expected } = twists[String(result.axes.generation)] as Twist;
    expect.soft(result, result.cellId).toMatchObject({ cleanup: "passed", ...expected });
    expect.soft(failedCheckpoint(result), result.cellId).toBe(at);
  }
  return results;
}

test("each check of the journey fails when the platform is wrong in its way", async () => {
  await expectTwists(PROMPT);
});

test("a turn has a deadline, and cleanup keeps its order even when a run cannot be cancelled", async () => {
  const results = await expectTwists({ "never-runs": neverRuns, "run-goes-on": runGoesOn }, { turnTimeoutMs: 500 });
  expect(results.find(({ axes }) => axes.generation === "run-goes-on")?.details).toMatchObject({
    cleanupSteps: ["pauseAgent", "cancelRun", "readRunLog", "revokeConnection", "archiveCompany"],
  });
});

test("cleanup in a supplied company says what it could not remove", async () => {
  const platform = await startPlatform();
  const companyId = await platform.createCompany("Connection QA shared");
  await expectTwists(IN_SUPPLIED_COMPANY, { target: { ...platform.target, companyId } }, platform.env);
});

test("a rehearsal blocks a remote environment, which could spend", async () => {
  const results = await runTwisted(["none/*/daytona"], {});
  expect(results).toMatchObject([
    { outcome: "blocked_target", code: "remote_environment_in_rehearsal", resources: [] },
  ]);
});
