import type { Resource } from "@seatrial/core/campaign";
import type { Campaign } from "../read/campaign.ts";
import { type Catalog, collectCells } from "./cells.ts";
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
  verdict: Verdict;
}

export function buildReport(campaigns: Campaign[], { merged = false } = {}): Report {
  const damage = campaigns.map(
    ({ attempts, problems }) => problems.length + attempts.filter((one) => !one.result).length,
  );
  const facts = {
    ...collectCells(campaigns, merged),
    campaigns,
    merged,
    rehearsal: campaigns.every(({ plan }) => plan.rehearsal),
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
