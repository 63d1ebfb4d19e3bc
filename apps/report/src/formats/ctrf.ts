import type { Report } from "../model/report.ts";
import { type TestCase, testCasesOf } from "./test-cases.ts";

type CtrfStatus = "passed" | "failed" | "skipped" | "pending" | "other";

/** The Common Test Report Format, with one test a line. */
export function* ctrfJson(report: Report): Generator<string> {
  const cases = testCasesOf(report);
  const counts = { passed: 0, failed: 0, skipped: 0, pending: 0, other: 0 };
  for (const testCase of cases) counts[statusOf(testCase)] += 1;
  const summary = JSON.stringify({ tests: cases.length, ...counts, ...report.span });
  const extra = JSON.stringify({ rehearsal: report.rehearsal, verdict: report.verdict });
  yield `{"reportFormat":"CTRF","specVersion":"0.0.0","generatedBy":"seatrial","extra":${extra},
"results":{"tool":{"name":"seatrial"},"summary":${summary},"tests":[`;
  for (const [index, testCase] of cases.entries())
    yield `${index === 0 ? "" : ","}\n${JSON.stringify(testOf(testCase))}`;
  yield "\n]}}\n";
}

function testOf(testCase: TestCase): object {
  const { name, suite, durationMs, cell, problem } = testCase;
  return {
    name,
    status: statusOf(testCase),
    duration: Math.round(durationMs),
    suite: [suite],
    rawStatus: cell?.result?.outcome ?? cell?.status,
    message: problem?.message,
    trace: problem?.details.join("\n"),
    tags: cell?.current?.rehearsal ? ["rehearsal"] : undefined,
    flaky: cell?.flaky || undefined,
    extra: cell && { required: cell.required, attempts: cell.history.length, code: problem?.code },
  };
}

function statusOf({ cell, problem }: TestCase): CtrfStatus {
  if (!problem) return "passed";
  if (cell?.status === "not_run") return "skipped";
  return cell?.status === "blocked" || cell?.status === "interrupted" ? "other" : "failed";
}
