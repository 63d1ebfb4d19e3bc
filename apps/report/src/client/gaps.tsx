import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { formatNumber } from "../words.ts";
import { CellLink, Section, usePage } from "./parts.tsx";

const REASONS_AT_FIRST = 10;

/** What the suites do not support, by reason. Some gaps are no combination of a matrix, and show in no grid. */
export function Gaps({ rows }: { rows: Row[] }): VNode | null {
  const gaps = rows.filter((row) => row.status === "unsupported");
  const [shown, more] = usePage([...Map.groupBy(gaps, (gap) => gap.reason)], REASONS_AT_FIRST);
  if (gaps.length === 0) return null;
  return (
    <Section title="Gaps">
      <div class="card">
        <table class="list">
          <thead>
            <tr>
              <th>Why it is unsupported</th>
              <th>Where</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(([reason, [first, ...others]]) => (
              <tr key={reason}>
                <td>{reason}</td>
                <td>
                  {first && <CellLink id={first.id} />}
                  {others.length > 0 && ` and ${formatNumber(others.length)} more`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </Section>
  );
}
