import type { AttemptResult, Plan } from "@seatrial/core";
import type { CampaignOutcome } from "@seatrial/runner";
import { expect, test } from "vitest";
import { tallyOf } from "../src/tally.ts";

test.each<[Partial<CampaignOutcome>, number]>([
  [{}, 0],
  [{ isSettled: false }, 1],
  [{ stopReason: "disk_error" }, 1],
])("an expected failure in a run that ends with %j exits %i", (ending, exitCode) => {
  const plan = { cells: [{ id: "s", selected: true, expectedFailure: true }] } as Plan;
  const results = new Map([["s", { outcome: "failed", cleanup: "passed" } as AttemptResult]]);
  const outcome = { results, leftovers: [], isSettled: true, stopReason: undefined, ...ending };
  expect(tallyOf(plan, outcome).exitCode).toBe(exitCode);
});
