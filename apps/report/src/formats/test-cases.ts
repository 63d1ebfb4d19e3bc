// What JUnit and CTRF have in common: which cells they list, and what they say of each.
import type { Cause } from "../model/causes.ts";
import type { Cell } from "../model/cells.ts";
import type { Report } from "../model/report.ts";
import { rerunCell } from "../model/rerun.ts";
import { causeLabel, oneLine } from "../words.ts";

export interface TestCase {
  name: string;
  suite: string;
  durationMs: number;
  /** Absent from a case that stands for the campaign as a whole. */
  cell?: Cell;
  /** Absent from a pass. */
  problem?: {
    kind: "failure" | "error" | "skipped";
    code: string;
    message: string;
    details: string[];
  };
}

/** Cells that were not selected are left out: a CI system keeps one case of a name, and another shard may have it. */
export function testCasesOf(report: Report): TestCase[] {
  const causes = new Map(report.causes.flatMap((cause) => cause.cells.map((cell) => [cell, cause])));
  const cases = report.cells
    .filter((cell) => cell.status !== "not_selected")
    .map((cell): TestCase => {
      const cause = causes.get(cell);
      const durationMs = cell.result?.durationMs ?? 0;
      return { name: cell.id, suite: cell.suiteId, durationMs, cell, problem: cause && problemOf(cell, cause) };
    });
  return [...cases, ...campaignCases(report)];
}

function problemOf(cell: Cell, cause: Cause): TestCase["problem"] {
  const label = causeLabel(cause);
  const where = cause.checkpoint === undefined ? "" : ` at ${cause.checkpoint}`;
  return {
    kind: kindOf(cell),
    code: cause.code,
    message: `${label}${where} (${cause.code}): ${cause.meaning}`,
    details: [`Next step: ${cause.nextStep}`, `Rerun: ${rerunCell(cell)}`],
  };
}

function kindOf({ status, required, result }: Cell): "failure" | "error" | "skipped" {
  if (status === "blocked" || status === "not_run") return required ? "error" : "skipped";
  if (status === "invalid" || status === "interrupted") return "error";
  return result?.failureClass === "cleanup_failure" ? "error" : "failure";
}

/** Trouble that belongs to no listed cell would otherwise leave a CI system showing green. */
function* campaignCases({ leftovers, invalid, counts, verdict }: Report): Generator<TestCase> {
  const campaignCase = (name: string, code: string, details: string[]): TestCase => {
    const message = verdict.reasons[verdict.codes.indexOf(code)] ?? code;
    return { name, suite: "campaign", durationMs: 0, problem: { kind: "error", code, message, details } };
  };
  if (leftovers.length > 0) {
    const left = leftovers.map(({ fixture, tag, status }) => oneLine(`${fixture} (${tag}): ${status}`));
    yield campaignCase("campaign cleanup", "not_cleaned_up", ["Next step: Run `seatrial reap`.", ...left]);
  }
  if (invalid > counts.invalid) {
    yield campaignCase("campaign evidence", "evidence_invalid", ["Next step: Run `seatrial verify`."]);
  }
}
