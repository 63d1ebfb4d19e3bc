import type { Claim } from "@seatrial/evidence";
import type { Report } from "../model/report.ts";
import type { Campaign } from "../read/campaign.ts";

/** in-toto has no word for blocked or rehearsed, so anything short of qualified is `FAILED`. */
export function claimOf({ cells, verdict }: Report, { plan, planSha256, sealSha256 = "" }: Campaign): Claim {
  const { revision, dirty } = plan.source;
  const counted = cells.filter((cell) => cell.required || cell.selected);
  const idsOf = (passed: boolean, rehearsal?: boolean): string[] =>
    counted
      .filter((cell) => (cell.status === "passed") === passed && (!passed || cell.current?.rehearsal === rehearsal))
      .map((cell) => cell.id);
  return {
    sealSha256,
    subjects: revision === null || dirty ? [] : [{ name: "source", digest: { gitCommit: revision } }],
    predicate: {
      result: verdict.qualified ? "PASSED" : "FAILED",
      configuration: [{ name: "plan.json", digest: { sha256: planSha256 } }],
      passedTests: idsOf(true, false),
      warnedTests: idsOf(true, true),
      failedTests: idsOf(false),
    },
  };
}
