import type { ComponentChildren, VNode } from "preact";
import { oneLine } from "../../words.ts";
import { List } from "../list.tsx";
import { usePage } from "../parts.tsx";

const ROWS_AT_FIRST = 30;

export function Table(props: { title: string; head: string[]; rows?: ComponentChildren[][] }): VNode | null {
  const { title, head, rows = [] } = props;
  if (rows.length === 0) return null;
  const columns = head.map((name, index) => ({ name, show: (row: ComponentChildren[]) => row[index] }));
  return (
    <>
      <h3>{title}</h3>
      <List items={rows} columns={columns} atFirst={ROWS_AT_FIRST} scrollsAs={title} />
    </>
  );
}

/** Names and values. What was not recorded is left out. */
export function Facts({ title, facts }: { title: string; facts: Record<string, unknown> }): VNode | null {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== "");
  const [shown, more] = usePage(known, ROWS_AT_FIRST);
  if (known.length === 0) return null;
  const textOf = (value: unknown): string => {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return oneLine(Array.isArray(value) ? value.join(", ") : String(value), 4000);
  };
  return (
    <>
      <h3>{title}</h3>
      <dl class="facts">
        {shown.map(([name, value]) => (
          <div key={name}>
            <dt>{oneLine(name)}</dt>
            <dd>{textOf(value)}</dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
}
