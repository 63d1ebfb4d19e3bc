import { didYouMean, UsageError } from "@seatrial/core/catalog";
import { reap as reapRuns } from "@seatrial/runner";
import { supervise } from "../supervision.ts";
import { printReaped } from "../terminal/reaped.ts";
import type { Invocation } from "../usage/invocation.ts";

/** After a cancelled CI step, the run's executor is usually still tearing down. */
const WAIT_MS = 120_000;

export async function reap(
  options: { acceptChanged?: boolean; forget?: string[] },
  invocation: Invocation,
): Promise<number> {
  const supervision = supervise(invocation);
  const runs = await reapRuns({ ...supervision, ...options, retry: true, waitMs: WAIT_MS });
  printReaped(supervision.terminal, runs, invocation.command);
  const ids = runs.map(({ runId }) => runId);
  const unknown = options.forget?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UsageError(`No dead run has the id ${unknown}.${didYouMean(unknown, ids)}`);
  if (runs.length === 0) supervision.terminal.line("Nothing to clean up.");
  return runs.some(({ status }) => status === "left" || status === "busy") ? 1 : 0;
}
