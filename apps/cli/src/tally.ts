import type { AttemptResult, Plan } from "@seatrial/core";
import { cellsToRun } from "@seatrial/core/catalog";
import type { CampaignOutcome } from "@seatrial/runner";

/** Where a campaign stands after a run. */
export interface Tally {
  passed: AttemptResult[];
  failed: AttemptResult[];
  interrupted: AttemptResult[];
  blocked: AttemptResult[];
  notRun: string[];
  /** Of the failed: those that the config's `expectedFailures` excuses. */
  expected: AttemptResult[];
  /** Of the passed: those that `expectedFailures` still lists. */
  nowPassing: AttemptResult[];
  exitCode: 0 | 1 | 3;
}

export function tallyOf(plan: Plan, { results, leftovers, isSettled, stopReason }: CampaignOutcome): Tally {
  const tally: Omit<Tally, "exitCode"> = {
    passed: [],
    failed: [],
    interrupted: [],
    blocked: [],
    notRun: [],
    expected: [],
    nowPassing: [],
  };
  for (const { id, expectedFailure } of cellsToRun(plan)) {
    const result = results.get(id);
    if (result === undefined) {
      tally.notRun.push(id);
      continue;
    }
    const { outcome } = result;
    tally[outcome === "passed" || outcome === "failed" || outcome === "interrupted" ? outcome : "blocked"].push(result);
    if (expectedFailure && outcome === "passed") tally.nowPassing.push(result);
    // No list excuses a leak or a resource that was left behind.
    const isExcusable = result.failureClass !== "secret_leak" && result.cleanup !== "failed";
    if (expectedFailure && outcome === "failed" && isExcusable) tally.expected.push(result);
  }
  const isUnclean = leftovers.length > 0 || !isSettled || stopReason === "disk_error";
  const hasFailed = tally.failed.length > tally.expected.length || tally.nowPassing.length > 0 || isUnclean;
  const isIncomplete = tally.blocked.length + tally.interrupted.length + tally.notRun.length > 0;
  return { ...tally, exitCode: hasFailed ? 1 : isIncomplete ? 3 : 0 };
}
