import type { Cell } from "../model/cells.ts";
import { problemsOf, type Report } from "../model/report.ts";

export function* coverageJson({ counts, gaps, targets, rehearsal }: Report): Generator<string> {
  yield pretty({ schema: "seatrial.coverage", version: 1, rehearsal, ...counts, gaps, targets });
}

export function* campaignJson(report: Report): Generator<string> {
  const { campaigns, cells, counts, merged, rehearsal, verdict, leftovers } = report;
  const idsOf = (test: (cell: Cell) => boolean): string[] => cells.filter(test).map((cell) => cell.id);
  yield pretty({
    schema: "seatrial.campaign",
    version: 1,
    campaignId: merged ? undefined : campaigns[0]?.plan.campaignId,
    rehearsal,
    verdict,
    counts,
    campaigns: campaigns.map(({ plan: { campaignId, createdAt, planHash, shard, source, rehearsal }, sealSha256 }) => {
      return { campaignId, createdAt, planHash, shard, source, rehearsal, sealSha256 };
    }),
    problems: problemsOf(report),
    leftovers,
    flaky: idsOf((cell) => cell.flaky),
    expectedFailures: idsOf((cell) => cell.expectedFailure && cell.status === "failed"),
    unexpectedPasses: idsOf((cell) => cell.expectedFailure && cell.status === "passed"),
  });
}

/** One result a line. A cell whose newest attempt is invalid has no result, and is named in `invalid`. */
export function* normalizedResults({ cells, rehearsal }: Report): Generator<string> {
  const invalid = JSON.stringify(cells.filter((cell) => cell.status === "invalid").map((cell) => cell.id));
  yield `{"schema":"seatrial.normalized-results","version":1,"rehearsal":${rehearsal},"invalid":${invalid},"results":[`;
  let separator = "\n";
  for (const { result } of cells) {
    if (!result) continue;
    yield separator + JSON.stringify(result);
    separator = ",\n";
  }
  yield "\n]}\n";
}

function pretty(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
