import type { VNode } from "preact";
import { addSpend, formatSpend, NO_SPEND, spendCaveats } from "../spend.ts";
import { formatNumber, STATUSES } from "../words.ts";
import { overview } from "./data.ts";

export function Coverage(): VNode {
  const { counts, rows, rehearsal } = overview;
  const spend = rows.reduce((sum, row) => addSpend(sum, row.spend), NO_SPEND);
  const byStatus = Map.groupBy(rows, (row) => row.status);
  const figures: [name: string, count: number, tone?: string][] = [
    ["Required", counts.required],
    ["Selected", counts.selected],
    ["Attempted", counts.attempted],
    ["Passed", counts.passed, "passed"],
    ["Failed", counts.failed, "failed"],
    ["Blocked", counts.blocked, "blocked"],
  ];
  return (
    <section class="coverage" aria-label="Coverage">
      <dl>
        {figures.map(([name, count, tone]) => (
          <div key={name} class={count > 0 ? tone : undefined}>
            <dt>{name}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
        <div class="spent">
          <dt>Spend{!rehearsal && spendCaveats(spend) && ` (${spendCaveats(spend)})`}</dt>
          <dd>{rehearsal ? "none" : (formatSpend(spend) ?? "not metered")}</dd>
        </div>
      </dl>
      <div class="meter" aria-hidden="true">
        {["passed" as const, ...STATUSES.filter((status) => status !== "passed" && status !== "unsupported")].map(
          (status) =>
            byStatus.has(status) && (
              <span key={status} class={status} style={{ flexGrow: byStatus.get(status)?.length }} />
            ),
        )}
      </div>
    </section>
  );
}
