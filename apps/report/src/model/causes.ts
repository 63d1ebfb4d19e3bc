import type { AttemptResult, Plan } from "@seatrial/core/campaign";
import { explain } from "@seatrial/core/errors";
import { oneLine, STATUSES, type Status } from "../words.ts";
import type { Cell, Try } from "./cells.ts";

/** Why a cell needs attention, and what to do. Its text is one clean line of bounded length. */
export interface Cause {
  status: Status;
  code: string;
  meaning: string;
  nextStep: string;
  checkpoint?: string;
  failureClass?: string;
  /** The cell is in `expectedFailures`, and failed. */
  expected?: boolean;
}

export interface CauseGroup extends Cause {
  cells: Cell[];
}

const MAX_TEXT = 1000;

const STOP_REASONS = {
  signal: "The run was interrupted before it reached the cell.",
  sign_in_timed_out: "The run stopped when a sign-in timed out.",
  budget_exhausted: "The run's budget did not cover the cell.",
  runner_died: "The run died before it reached the cell.",
  disk_error: "The run stopped because it could not write to disk.",
};

/** The gravest first, then the most widespread. */
export function groupByCause(cells: readonly Cell[], campaignPlans: readonly Plan[]): CauseGroup[] {
  const groups = new Map<string, CauseGroup>();
  for (const cell of cells) {
    const cause = causeOfCell(cell, campaignPlans);
    if (!cause) continue;
    const key = JSON.stringify(cause);
    const group = groups.get(key) ?? { ...cause, cells: [] };
    groups.set(key, group);
    group.cells.push(cell);
  }
  const rank = ({ status, expected }: Cause): number => (expected ? STATUSES.length : STATUSES.indexOf(status));
  return [...groups.values()].sort((one, other) => rank(one) - rank(other) || other.cells.length - one.cells.length);
}

export function causeOfAttempt({ attempt: { result }, campaign, status }: Try): Cause | undefined {
  if (status === "passed") return undefined;
  if (!result) {
    return {
      status,
      code: "evidence_invalid",
      meaning: "The attempt's evidence is damaged or was edited, so its result cannot be trusted.",
      nextStep: "Run `seatrial verify` to name the files. Restore them from a copy, or run the cell again.",
    };
  }
  const code = result.code ?? result.outcome;
  const { meaning, nextStep } = explainIn(campaign.plan, result, code, result.subject);
  const checkpoint = result.checkpoint === undefined ? undefined : oneLine(result.checkpoint, 200);
  return { status, code, meaning, nextStep, checkpoint, failureClass: result.failureClass };
}

export function explainIn(plan: Plan, { suiteId }: AttemptResult, code: string, subject?: string) {
  const codes = plan.suites.find((suite) => suite.id === suiteId)?.codes;
  const brief = subject === undefined ? undefined : oneLine(subject);
  const { meaning, nextStep } = explain({ code, subject: brief }, codes);
  return { meaning: oneLine(meaning, MAX_TEXT), nextStep: oneLine(nextStep, MAX_TEXT) };
}

function causeOfCell(cell: Cell, plans: readonly Plan[]): Cause | undefined {
  if (!cell.current) return cell.selected ? whyNotRun(cell, plans) : undefined;
  if (cell.expectedFailure && cell.status === "passed") {
    return {
      status: "passed",
      code: "unexpected_pass",
      meaning: "The cell passed, but the config lists it as a known failure.",
      nextStep: "Take it out of expectedFailures.",
    };
  }
  const cause = causeOfAttempt(cell.current);
  return cause && cell.expectedFailure && cell.status === "failed" ? { ...cause, expected: true } : cause;
}

function whyNotRun({ selectedIn, shard }: Cell, plans: readonly Plan[]): Cause {
  const owner = selectedIn?.plan;
  if (owner?.shard && !plans.some((plan) => plan.planHash === owner.planHash && plan.shard?.index === shard)) {
    return {
      status: "not_run",
      code: "shard_missing",
      meaning: `Shard ${shard} of ${owner.shard.count} is not among the merged campaigns.`,
      nextStep: "Merge again with that shard's folder, or run its cells.",
    };
  }
  const stopReason = selectedIn?.runs.at(-1)?.stopReason;
  return {
    status: "not_run",
    code: stopReason ?? "not_run",
    meaning: stopReason ? STOP_REASONS[stopReason] : "The cell was selected, and has no attempt.",
    nextStep: "Continue the campaign with `seatrial run --resume`, or run the cell in a new one.",
  };
}
