import type { VNode } from "preact";
import type { Overview, Row } from "../dashboard/data.ts";
import { Grid } from "./grid.tsx";
import { Choice, Section } from "./parts.tsx";
import { defaultLayout, type Layout } from "./pivot.ts";
import { change, type View } from "./view.ts";

const PLACES: [string, string][] = [
  ["rows", "Rows"],
  ["columns", "Columns"],
  ["combined", "Combined"],
];

export function Matrix({ suite, rows, view }: { suite: Overview["suites"][number]; rows: Row[]; view: View }): VNode {
  const setting = `axes.${suite.id}`;
  const layout = parseLayout(view.get(setting), suite.axes) ?? defaultLayout(rows, suite.axes.length);
  const placeOf = (axis: number): string =>
    layout.rows.includes(axis) ? "rows" : layout.columns.includes(axis) ? "columns" : "combined";
  const move = (moved: number, to: string): void => {
    const namesIn = (place: string): string[] =>
      suite.axes.filter((_, axis) => (axis === moved ? to : placeOf(axis)) === place);
    change({ [setting]: `${namesIn("rows")}/${namesIn("columns")}` });
  };
  // An axis with one value makes the same grid wherever it is put.
  const controls = suite.axes.map(
    (name, axis) =>
      suite.values[axis]?.length !== 1 && (
        <Choice key={name} label={name} value={placeOf(axis)} options={PLACES} onChange={(to) => move(axis, to)} />
      ),
  );
  return (
    <Section title={`Matrix of ${suite.id}`} controls={controls}>
      {suite.description && <p class="note">{suite.description}</p>}
      <Grid suite={suite} cells={rows} layout={layout} />
    </Section>
  );
}

/** `agent,route/entry` puts two axes down and one across. */
function parseLayout(setting: string | null, axes: string[]): Layout | undefined {
  if (setting === null) return undefined;
  const [down = [], across = []] = setting.split("/").map((names) => names.split(","));
  const indexes = [...axes.keys()];
  const rows = indexes.filter((axis) => down.includes(axes[axis] ?? ""));
  return { rows, columns: indexes.filter((axis) => across.includes(axes[axis] ?? "") && !rows.includes(axis)) };
}
