import type { Resource, TargetIdentity } from "@seatrial/core/campaign";
import type { Problem } from "@seatrial/evidence";
import type { Campaign } from "../read/campaign.ts";
import { oneLine, plural } from "../words.ts";
import { type CauseGroup, groupByCause } from "./causes.ts";
import { type Catalog, collectCells } from "./cells.ts";
import { type Counts, countsOf, targetsOf } from "./coverage.ts";
import { judge, type Verdict } from "./verdict.ts";

/** Everything that the formats are written from. It depends on the campaigns' files alone, and not on the clock. */
export interface Report extends Catalog {
  campaigns: Campaign[];
  merged: boolean;
  /** Whether nothing in it is live. */
  rehearsal: boolean;
  /** Invalid attempts, and other sealed files that are not as they were. */
  invalid: number;
  /** Campaign-wide fixtures that may still exist. */
  leftovers: Resource[];
  causes: CauseGroup[];
  counts: Counts;
  targets: TargetIdentity[];
  span: Span;
  verdict: Verdict;
}

/** From the first plan to the end of the last attempt or run, in milliseconds since 1970. */
interface Span {
  start: number;
  stop: number;
}

export function buildReport(campaigns: Campaign[], { merged = false } = {}): Report {
  const damage = campaigns.map(
    ({ attempts, problems }) => problems.length + attempts.filter((one) => !one.result).length,
  );
  const catalog = collectCells(campaigns, merged);
  const plans = campaigns.map(({ plan }) => plan);
  const facts = {
    ...catalog,
    causes: groupByCause(catalog.cells, plans),
    counts: countsOf(catalog.cells),
    targets: targetsOf(catalog.cells),
    span: spanOf(campaigns),
    campaigns,
    merged,
    rehearsal: plans.every((plan) => plan.rehearsal),
    invalid: damage.reduce((sum, count) => sum + count, 0),
    leftovers: campaigns.flatMap(leftoversOf),
  };
  return { ...facts, verdict: judge(facts) };
}

/** One run may make several of a fixture under one tag, so only a later run can clear what an earlier one left. */
function leftoversOf({ runs }: Campaign): Resource[] {
  let left: Resource[] = [];
  for (const { resources } of runs) {
    const isRetried = ({ fixture, tag }: Resource): boolean =>
      resources.some((later) => later.fixture === fixture && later.tag === tag);
    const failed = resources.filter(({ status }) => status === "failed" || status === "unknown");
    left = [...left.filter((resource) => !isRetried(resource)), ...failed];
  }
  return left;
}

/** Every file that is not as it was sealed, by its path in its campaign. */
export function problemsOf({ campaigns }: Report): (Problem & { campaignId: string })[] {
  return campaigns.flatMap(({ plan: { campaignId }, attempts, problems }) => [
    ...problems.map((problem) => ({ campaignId, ...problem })),
    ...attempts.flatMap((attempt) =>
      attempt.problems.map(({ kind, path }) => ({ campaignId, kind, path: `${attempt.path}/${path}` })),
    ),
  ]);
}

export function titleOf({ campaigns, merged }: Report): string {
  return merged
    ? `Merge of ${plural(campaigns.length, "campaign")}`
    : oneLine(campaigns[0]?.plan.campaignId ?? "", 200);
}

function spanOf(campaigns: Campaign[]): Span {
  const span = { start: Number.POSITIVE_INFINITY, stop: 0 };
  const include = (start: string, durationMs = 0): void => {
    const time = Date.parse(start);
    span.start = Math.min(span.start, time);
    span.stop = Math.max(span.stop, Math.round(time + durationMs));
  };
  for (const { plan, runs, attempts } of campaigns) {
    include(plan.createdAt);
    for (const run of runs) include(run.finishedAt);
    for (const { result } of attempts) if (result) include(result.startedAt, result.durationMs);
  }
  return span;
}
