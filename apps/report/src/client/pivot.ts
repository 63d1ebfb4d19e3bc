import type { Row } from "../dashboard/data.ts";

/** Indexes of the axes that label the grid's rows and columns. The cells of any other axis are counted together. */
export interface Layout {
  rows: number[];
  columns: number[];
}

/** One row or column of the grid: a combination of axis values that some cell has. */
export interface Line {
  key: string;
  values: string[];
}

const ROOMY_COLUMNS = 16;
const MOST_COLUMNS = 24;
const ROOMY_ROWS = 40;

/** Spreads out as many axes as fit a screen: the first ones down, the last ones across. */
export function defaultLayout(cells: Row[], axisCount: number): Layout {
  const fits = (axes: number[], most: number): boolean => {
    const keys = new Set<string>();
    return cells.every((cell) => keys.add(keyOf(cell, axes)).size <= most);
  };
  const all = [...Array(axisCount).keys()];
  const down = all.filter((axis) => !fits([axis], 1));
  const columns: number[] = [];
  while (down.length > 1 && (columns.length === 0 || !fits(down, ROOMY_ROWS))) {
    if (!fits([...down.slice(-1), ...columns], columns.length === 0 ? MOST_COLUMNS : ROOMY_COLUMNS)) break;
    columns.unshift(...down.splice(-1));
  }
  const rows = down.slice(0, 1);
  for (const axis of down.slice(1)) if (fits([...rows, axis], ROOMY_ROWS)) rows.push(axis);
  const isCombined = (axis: number): boolean => down.includes(axis) && !rows.includes(axis);
  return { rows: all.filter((axis) => !columns.includes(axis) && !isCombined(axis)), columns };
}

export function keyOf(cell: Row, axes: number[]): string {
  let key = "";
  for (const axis of axes) key += `${cell.values?.[axis]}\n`;
  return key;
}

/** In the order in which the suite lists its values. */
export function linesOf(cells: Row[], axes: number[], order: string[][]): Line[] {
  const lines = new Map<string, Line>();
  for (const cell of cells) {
    const key = keyOf(cell, axes);
    if (!lines.has(key)) lines.set(key, { key, values: axes.map((axis) => cell.values?.[axis] ?? "") });
  }
  const ranks = axes.map((axis) => new Map(order[axis]?.map((value, rank) => [value, rank])));
  const rankOf = (line: Line, level: number): number => ranks[level]?.get(line.values[level] ?? "") ?? -1;
  return [...lines.values()].sort((one, other) => {
    const level = one.values.findIndex((value, index) => value !== other.values[index]);
    return rankOf(one, level) - rankOf(other, level);
  });
}

/** How many lines a header at this level covers, or 0 if the line before it has that header. */
export function spanAt(lines: Line[], index: number, level: number): number {
  const shares = (other?: Line): boolean =>
    other?.values.every((value, at) => at > level || value === lines[index]?.values[at]) ?? false;
  if (shares(lines[index - 1])) return 0;
  let span = 1;
  while (shares(lines[index + span])) span += 1;
  return span;
}
