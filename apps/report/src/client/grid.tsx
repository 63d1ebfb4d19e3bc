import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Overview, Row } from "../dashboard/data.ts";
import { formatDuration, formatNumber, STATUS_LABELS, STATUSES } from "../words.ts";
import { Icon, Scroller, usePage } from "./parts.tsx";
import { keyOf, type Layout, type Line, linesOf, spanAt } from "./pivot.ts";
import { type Changes, linkTo } from "./view.ts";

const MAX_COLUMNS = 100;
const SQUARES_AT_FIRST = 500;
const MOST_COLUMNS_WITH_WORDS = 6;

export function Grid(props: { suite: Overview["suites"][number]; cells: Row[]; layout: Layout }): VNode {
  const { suite, cells, layout } = props;
  const allColumns = linesOf(cells, layout.columns, suite.values);
  const columns = allColumns.slice(0, MAX_COLUMNS);
  const rowsAtFirst = Math.min(40, Math.ceil(SQUARES_AT_FIRST / columns.length));
  const [rows, more] = usePage(linesOf(cells, layout.rows, suite.values), rowsAtFirst);
  const placed = [...layout.rows, ...layout.columns];
  const squares = Map.groupBy(cells, (cell) => keyOf(cell, placed));
  const narrowingTo = (...lines: Line[]): Changes => {
    const values = lines.flatMap((line) => line.values);
    const filters = placed.map((axis, index) => [`where.${suite.axes[axis]}`, values[index]]);
    return { suite: suite.id, ...Object.fromEntries(filters) };
  };

  // The grid is one stop for the Tab key. The arrow keys move within it.
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => table.current?.querySelector("a")?.setAttribute("tabindex", "0"));

  return (
    <div class="card">
      <Scroller label={`Grid of ${suite.id}. The arrow keys move between its cells.`}>
        <table
          ref={table}
          class={`grid ${columns.length > MOST_COLUMNS_WITH_WORDS ? "tight" : ""}`}
          onKeyDown={moveFocus}
        >
          <thead>
            {layout.columns.map((axis, level) => (
              <tr key={axis}>
                {layout.rows.length > 0 && <td colSpan={layout.rows.length} />}
                {columns.map(({ key, values }, index) => {
                  const span = spanAt(columns, index, level);
                  return (
                    span > 0 && (
                      <th key={key} scope="col" colSpan={span} title={suite.axes[axis]}>
                        {values[level]}
                      </th>
                    )
                  );
                })}
              </tr>
            ))}
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={row.key} class={layout.rows.length > 1 && spanAt(rows, index, 0) > 0 ? "first" : undefined}>
                {row.values.map((value, level) => {
                  const span = spanAt(rows, index, level);
                  return (
                    span > 0 && (
                      <th key={level} scope="row" rowSpan={span}>
                        {value}
                      </th>
                    )
                  );
                })}
                {columns.map((column) => (
                  <td key={column.key} style={{ width: `${100 / columns.length}%` }}>
                    <Square cells={squares.get(row.key + column.key) ?? []} narrowing={narrowingTo(row, column)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {allColumns.length > columns.length && (
        <p class="more">The first {MAX_COLUMNS} columns are shown. Move an axis, or filter, to see the others.</p>
      )}
      {more}
    </div>
  );
}

/** One cell opens. Several are counted by status, and each count narrows the page to its cells. */
function Square({ cells, narrowing }: { cells: Row[]; narrowing: Changes }): VNode | null {
  const [cell] = cells;
  if (!cell) return null;
  if (cells.length === 1) {
    const words = `${STATUS_LABELS[cell.status]}${cell.rehearsed ? " (rehearsal)" : ""}${cell.flaky ? " (flaky)" : ""}`;
    const took = cell.durationMs === undefined ? "" : ` ${formatDuration(cell.durationMs)}`;
    return (
      <a
        class={`tile ${cell.status} ${cell.rehearsed ? "rehearsed" : ""}`}
        href={linkTo({ cell: cell.id })}
        tabIndex={-1}
        title={`${cell.id}: ${cell.reason ?? words}`}
        aria-label={`${words}${took}: ${cell.id}`}
      >
        <Icon status={cell.status} />
        <span class="words">{words}</span>
        <small class="words">{took}</small>
      </a>
    );
  }
  const byStatus = Map.groupBy(cells, (one) => one.status);
  return (
    <div class="tiles">
      {STATUSES.filter((status) => byStatus.has(status)).map((status) => {
        const count = formatNumber(byStatus.get(status)?.length ?? 0);
        const label = `${count} ${STATUS_LABELS[status].toLowerCase()}`;
        return (
          <a
            key={status}
            class={`tile ${status}`}
            href={linkTo({ ...narrowing, status })}
            tabIndex={-1}
            title={label}
            aria-label={label}
          >
            <Icon status={status} />
            {count}
          </a>
        );
      })}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const square = from.closest("td");
  const body = from.closest("tbody");
  if (!square || !body || !event.key.startsWith("Arrow")) return;
  const fromEnd = (cell: HTMLTableCellElement): number => cell.cellIndex - (cell.closest("tr")?.cells.length ?? 0);
  const isVertical = event.key === "ArrowUp" || event.key === "ArrowDown";
  const line = isVertical ? [...body.rows].map((row) => [...row.cells].at(fromEnd(square))) : [square.closest("tr")];
  const links = line.flatMap((element) => [...(element?.querySelectorAll("a") ?? [])]);
  const step = event.key === "ArrowUp" || event.key === "ArrowLeft" ? -1 : 1;
  links[links.indexOf(from as HTMLAnchorElement) + step]?.focus();
  event.preventDefault();
}
