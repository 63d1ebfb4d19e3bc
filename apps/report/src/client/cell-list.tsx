import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { formatSpend } from "../spend.ts";
import { formatDuration, STATUSES } from "../words.ts";
import { causeOf, overview } from "./data.ts";
import { type Column, List } from "./list.tsx";
import { Badge, CellLink, Choice, Section, Strip } from "./parts.tsx";
import { change, type View } from "./view.ts";

const ROWS_AT_FIRST = 25;

const ORDERS = new Map<string, [label: string, rank: (row: Row) => number]>([
  ["", ["Status", (row) => STATUSES.indexOf(row.status)]],
  ["matrix", ["Matrix order", () => 0]],
  ["duration", ["Slowest", (row) => -(row.durationMs ?? -1)]],
  ["spend", ["Costliest", (row) => -(row.spend?.cents ?? -1)]],
]);

const columns: Column<Row>[] = [
  { name: "Status", show: (row) => <Badge status={row.status} /> },
  { name: "Cell", show: (row) => <CellLink id={row.id} /> },
  { name: "Notes", class: "notes", show: (row) => <Notes row={row} /> },
  { name: "Duration", class: "number", show: (row) => row.durationMs !== undefined && formatDuration(row.durationMs) },
];
if (!overview.rehearsal && overview.rows.some((row) => row.spend)) {
  columns.push({ name: "Spend", class: "number", show: (row) => row.spend && formatSpend(row.spend) });
}

export function CellList({ rows, view }: { rows: Row[]; view: View }): VNode {
  const order = view.get("sort") ?? "";
  const rank = ORDERS.get(order)?.[1] ?? (() => 0);
  const sorted = rows.toSorted((one, other) => rank(one) - rank(other));
  const options = [...ORDERS].map(([value, [label]]): [string, string] => [value, label]);
  return (
    <Section
      title="Cells"
      controls={<Choice label="Sort by" value={order} options={options} onChange={(sort) => change({ sort })} />}
    >
      <div class="card">
        <List class="cells" items={sorted} columns={columns} atFirst={ROWS_AT_FIRST} />
      </div>
    </Section>
  );
}

function Notes({ row }: { row: Row }): VNode {
  return (
    <>
      {row.history && <Strip history={row.history} />}
      <Flags row={row} />
      {row.reason ?? causeOf(row)?.code}
    </>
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
