import type { Report } from "../model/report.ts";
import { escapeMarkup } from "./markup.ts";
import { type TestCase, testCasesOf } from "./test-cases.ts";

export function* junitXml(report: Report): Generator<string> {
  const cases = testCasesOf(report);
  const name = report.rehearsal ? "Seatrial (rehearsal)" : "Seatrial";
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${name}" ${totalsOf(cases)}>\n`;
  for (const [suite, ofSuite] of Map.groupBy(cases, suiteOf)) {
    const suiteName = escapeMarkup(suite, 300);
    yield `  <testsuite name="${suiteName}" ${totalsOf(ofSuite)}>
    <properties>
      <property name="qualified" value="${report.verdict.qualified}"/>
      <property name="verdict" value="${escapeMarkup(report.verdict.sentence)}"/>
    </properties>\n`;
    for (const testCase of ofSuite) yield testCaseXml(testCase, suiteName);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";

  // Some CI systems show only a case's class and name, so that is where a rehearsal has to be marked.
  function suiteOf({ suite, cell }: TestCase): string {
    return (cell?.current?.rehearsal ?? report.rehearsal) ? `${suite} (rehearsal)` : suite;
  }
}

function testCaseXml({ name, durationMs, problem }: TestCase, className: string): string {
  const start = `    <testcase classname="${className}" name="${escapeMarkup(name)}" time="${seconds(durationMs)}"`;
  if (!problem) return `${start}/>\n`;
  const { kind, code, message, details } = problem;
  const type = kind === "skipped" ? "" : ` type="${code}"`;
  // GitLab shows only the element's text, and others only its message.
  const text = [message, ...details].map((line) => escapeMarkup(line)).join("\n");
  return `${start}>\n      <${kind}${type} message="${escapeMarkup(message)}">${text}</${kind}>\n    </testcase>\n`;
}

function totalsOf(cases: TestCase[]): string {
  const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
  const time = seconds(cases.reduce((sum, { durationMs }) => sum + durationMs, 0));
  const problems = `failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return `tests="${cases.length}" ${problems} time="${time}"`;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
