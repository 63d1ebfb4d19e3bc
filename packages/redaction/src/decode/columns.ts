import { LINE_FEED, SPACE } from "../chars.ts";
import { cellEndFrom, endsInPiece, numbersStart, opensWithNumbers, paddingBefore } from "./cells.ts";
import type { Cut } from "./cuts.ts";
import { lineBreakFrom, pastSharedPrefix } from "./rows.ts";
import type { Stretch } from "./surroundings.ts";
import type { Range, View } from "./view.ts";

/*
 * The sieve needs four words in a row to notice hex or a list, which a narrow column never shows it. Such a column is
 * known by its rows of one length. It is taken out of its table, or from behind its prefixes, and searched in one piece.
 */

const SHORTEST_COLUMN = 16;
const CONCATENATION = /['"] ?\+\r?$/;

/** A line, and where the column's cell ends in it. */
interface Row extends Range {
  cellEnd: number;
}

type Rows = readonly [Row, Row, ...Row[]];

/** The rows of a column and the lines around them, with the cuts between its pieces. */
type Column = Stretch<Cut>;

/** The narrow columns at the places where the sweep saw a cell end in numbers. */
export function columnsAt(view: View, sightings: readonly number[]): Column[] {
  const columns: Column[] = [];
  const taken = new Set<number>();
  for (const sighting of sightings) {
    const cellEnd = cellEndFrom(view, sighting);
    if (cellEnd < 0 || !endsInPiece(view, cellEnd) || taken.has(cellEnd)) continue;
    const [first, second, ...others] = evenRowsAround(view, cellEnd);
    if (!first || !second) continue;
    const rows: Rows = [first, second, ...others];
    for (const row of rows) taken.add(row.cellEnd);
    const suffix = suffixLength(view, rows);
    const prefix = prefixLength(view, rows, suffix);
    const width = first.end - first.start - prefix - suffix;
    if (width * rows.length >= SHORTEST_COLUMN) columns.push(columnOf(view, rows, prefix, suffix));
  }
  return columns;
}

/** The line above may be no part of the column, and the rows may have been wrapped at spaces. */
export function readingsOf(column: Column): Column[] {
  const { members } = column;
  return [
    column,
    { ...column, start: (members[0] as Cut).end },
    { ...column, members: members.map((cut) => ({ ...cut, leavesSpace: true })) },
  ];
}

/** The lines of one length, around a cell, that each have a piece in that place. */
function evenRowsAround(view: View, cellEnd: number): Row[] {
  const start = lineBreakFrom(view, cellEnd - 1, -1, true) + 1;
  const end = lineBreakFrom(view, cellEnd, 1, true);
  const stride = end + 1 - start;
  const isEven = (shift: number): boolean =>
    (start + shift === 0 || view.at(start + shift - 1) === LINE_FEED) &&
    lineBreakFrom(view, start + shift, 1) === end + shift &&
    (cellEnd === end || view.at(cellEnd + shift) === view.at(cellEnd)) &&
    endsInPiece(view, cellEnd + shift);

  const rows: Row[] = [];
  let shift = 0;
  while (isEven(shift - stride)) shift -= stride;
  for (; isEven(shift); shift += stride) {
    rows.push({ start: start + shift, end: end + shift, cellEnd: cellEnd + shift });
  }
  return rows;
}

/** A space in a list looks like padding, but is not in every row. */
function suffixLength(view: View, rows: Rows): number {
  const [{ start, cellEnd, end }] = rows;
  const quoting = CONCATENATION.exec(view.string.slice(start, cellEnd))?.[0].length;
  return end - cellEnd + (quoting ?? least(rows.map((row) => paddingBefore(view, row.cellEnd))));
}

function prefixLength(view: View, rows: Rows, suffix: number): number {
  const [first, second] = rows;
  const pastShared = pastSharedPrefix(view, first.start, first.end - suffix - 1, second.start);
  const words = Math.max(pastShared, numbersStart(view, second.end - suffix)) - second.start;
  const indents = rows.map(({ start }) => spacesAt(view, start + words));
  // Under a hanging indent, the first row has a name in that place.
  const isHanging = indents[0] === 0 && least(indents.slice(1)) > 1;
  const isQuoted = CONCATENATION.test(view.string.slice(first.start, first.cellEnd));
  return words + least(isHanging ? indents.slice(1) : indents) + Number(isQuoted);
}

/** It takes in the line above, which may begin with anything, and a shorter row below. */
function columnOf(view: View, rows: Rows, prefix: number, suffix: number): Column {
  const start = rows[0].start === 0 ? 0 : lineBreakFrom(view, rows[0].start - 2, -1, true) + 1;
  const cutBefore = (rowStart: number): Cut => ({
    start: Math.max(start, rowStart - 1 - suffix),
    end: rowStart + prefix,
  });
  const members = rows.map((row) => cutBefore(row.start));
  const below = cutBefore((rows.at(-1) as Row).end + 1);
  const end = lineBreakFrom(view, below.end - prefix, 1, true);
  const goesOn = below.end < end && opensWithNumbers(view, below.end);
  return goesOn ? { start, end, members: [...members, below] } : { start, end: below.start, members };
}

function spacesAt(view: View, start: number): number {
  let at = start;
  while (view.at(at) === SPACE) at++;
  return at - start;
}

function least(numbers: readonly number[]): number {
  return numbers.reduce((one, other) => Math.min(one, other));
}
