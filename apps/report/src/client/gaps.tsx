import type { VNode } from "preact";
import type { Row } from "../dashboard/data.ts";
import { formatNumber } from "../words.ts";
import { type Column, List } from "./list.tsx";
import { CellLink, Section } from "./parts.tsx";

const REASONS_AT_FIRST = 10;

const COLUMNS: Column<Row[]>[] = [
  { name: "Why it is unsupported", show: ([first]) => first?.reason },
  {
    name: "Where",
    show: ([first, ...others]) => (
      <>
        {first && <CellLink id={first.id} />}
        {others.length > 0 && ` and ${formatNumber(others.length)} more`}
      </>
    ),
  },
];

/** What the suites do not support, by reason. Some gaps are no combination of a matrix, and show in no grid. */
export function Gaps({ rows }: { rows: Row[] }): VNode | null {
  const gaps = rows.filter((row) => row.status === "unsupported");
  if (gaps.length === 0) return null;
  return (
    <Section title="Gaps">
      <div class="card">
        <List
          items={[...Map.groupBy(gaps, (gap) => gap.reason).values()]}
          columns={COLUMNS}
          atFirst={REASONS_AT_FIRST}
        />
      </div>
    </Section>
  );
}
