import type { AttemptResult } from "@seatrial/core/campaign";
import { addSpend, NO_SPEND, type Spend } from "../spend.ts";
import type { Cell } from "./cells.ts";
import type { Report } from "./report.ts";

/** Of every attempt, as each was paid for. Among live results, rehearsals are left out. */
export function spendOfCell(cell: Cell, report: Report): Spend {
  const paid = isPaid(cell, report);
  return cell.history
    .filter((tried) => tried.rehearsal === report.rehearsal)
    .reduce((sum, { attempt }) => addSpend(sum, spendOfAttempt(attempt.result, paid)), NO_SPEND);
}

export function isPaid(cell: Cell, { suites, rehearsal }: Report): boolean {
  return !rehearsal && suites.some((suite) => suite.id === cell.suiteId && suite.paid);
}

export function spendOfAttempt(result: AttemptResult | undefined, paid: boolean): Spend {
  if (!result?.usage) {
    const neverStarted = result?.outcome === "missing_credential";
    return paid && !neverStarted ? { ...NO_SPEND, unknown: 1 } : NO_SPEND;
  }
  const { model, runtime } = result.usage;
  const isKnown = model.costCents !== undefined;
  const lacksRuntime = runtime !== undefined && runtime.status !== "not_metered" && runtime.costCents === undefined;
  return {
    cents: (model.costCents ?? 0) + (runtime?.costCents ?? 0),
    priced: Number(isKnown || runtime?.costCents !== undefined),
    estimated: Number(model.status === "estimated" || runtime?.status === "estimated"),
    partial: Number(model.status === "partial" || (isKnown && lacksRuntime)),
    unpriced: Number(model.status === "unpriced"),
    unknown: Number(model.status === "unavailable" || (!isKnown && !["partial", "unpriced"].includes(model.status))),
  };
}
