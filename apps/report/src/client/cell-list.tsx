import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { formatSpend } from "../spend.ts";
import { formatDuration, STATUSES } from "../words.ts";
import { causeOf, overview } from "./data.ts";
import { Badge, CellLink, Choice, Section, Strip, usePage } from "./parts.tsx";
import { change, type View } from "./view.ts";

const ROWS_AT_FIRST = 25;

const ORDERS = new Map<string, [label: string, rank: (row: Row) => number]>([
  ["", ["Status", (row) => STATUSES.indexOf(row.status)]],
  ["matrix", ["Matrix order", () => 0]],
  ["duration", ["Slowest", (row) => -(row.durationMs ?? -1)]],
  ["spend", ["Costliest", (row) => -(row.spend?.cents ?? -1)]],
]);

const hasSpend = !overview.rehearsal && overview.rows.some((row) => row.spend);

export function CellList({ rows, view }: { rows: Row[]; view: View }): VNode {
  const order = view.get("sort") ?? "";
  const rank = ORDERS.get(order)?.[1] ?? (() => 0);
  const [shown, more] = usePage(
    rows.toSorted((one, other) => rank(one) - rank(other)),
    ROWS_AT_FIRST,
  );
  const options = [...ORDERS].map(([value, [label]]): [string, string] => [value, label]);
  return (
    <Section
      title="Cells"
      controls={<Choice label="Sort by" value={order} options={options} onChange={(sort) => change({ sort })} />}
    >
      <div class="card">
        <table class="list cells">
          <thead>
            <tr>
              <th>Status</th>
              <th>Cell</th>
              <th>Notes</th>
              <th class="number">Duration</th>
              {hasSpend && <th class="number">Spend</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.id}>
                <td>
                  <Badge status={row.status} />
                </td>
                <td>
                  <CellLink id={row.id} />
                </td>
                <td class="notes">
                  {row.history && <Strip history={row.history} />}
                  <Flags row={row} />
                  {row.reason ?? causeOf(row)?.code}
                </td>
                <td class="number">{row.durationMs !== undefined && formatDuration(row.durationMs)}</td>
                {hasSpend && <td class="number">{row.spend && formatSpend(row.spend)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </Section>
  );
}

export function Flags({ row }: { row: Row }): VNode {
  return (
    <>
      {row.flaky && (
        <span class="flag" title="It has passed and failed on the same build">
          flaky
        </span>
      )}
      {row.rehearsed && <span class="flag rehearsed">rehearsal</span>}
      {causeOf(row)?.expected && <span class="flag">expected</span>}
      {row.optional && row.status !== "unsupported" && <span class="flag">not required</span>}
    </>
  );
}
