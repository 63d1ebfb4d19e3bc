import { byteClass, isAlphanumeric } from "../chars.ts";
import { countBorders, lineBreakFrom, pastSharedPrefix } from "./rows.ts";
import type { Range, View } from "./view.ts";

const LETTER_X = 0x78;
/** What may follow wrapped text on its line: padding and punctuation, or a border and more columns. */
const LINE_SUFFIX = /[^A-Za-z0-9=\n]{0,320}(?:\n|$)| {0,320}(?:\||\xe2[\x94\x95])/y;
/** The usual neighbours of a run that is whole, such as the `=` in `cursor=…` and the dots in a token. */
const closesRun = byteClass(/[A-Za-z0-9=._:&-]/);
const opensRun = byteClass(/[A-Za-z0-9=._,-]/);

/** Where a run of digits that stops at `last` goes on in the neighbouring line, or -1. */
export function continueRun(view: View, values: Int8Array, last: number, step: 1 | -1): number {
  const neighbour = view.at(last + step);
  if (step === 1 ? closesRun(neighbour) || !endsRow(view, last + 1) : opensRun(neighbour)) return -1;
  const lineBreak = lineBreakFrom(view, last, step);
  if (lineBreak < 0 || lineBreak >= view.length) return -1;

  const farBreak = lineBreakFrom(view, lineBreak + step, step, true);
  if (step === 1) return runBelow(view, values, last, { start: lineBreak + 1, end: farBreak })?.start ?? -1;
  const runs = runsIn(view, values, { start: farBreak + 1, end: lineBreak });
  return (longest(runs.filter((run) => endsRow(view, run.end)))?.end ?? 0) - 1;
}

/** The run in the same table cell or column, or else the one that opens the line, or else the longest. */
function runBelow(view: View, values: Int8Array, last: number, line: Range): Range | undefined {
  const lineStart = lineBreakFrom(view, last, -1, true) + 1;
  let start = last;
  while (start > lineStart && values[view.at(start - 1)] !== -1) start--;
  const prefixEnd = pastSharedPrefix(view, lineStart, start, line.start);
  const runs = runsIn(view, values, { start: prefixEnd, end: line.end });
  // Text before a table's first row shifts its columns, but not the number of borders before a cell.
  const cell = countBorders(view, lineStart, start);
  const inCell = cell > 0 ? runs.filter((run) => countBorders(view, line.start, run.start) === cell) : [];
  const column = start - lineStart;
  const isInColumn = (run: Range): boolean => run.start - line.start === column;
  if (inCell.length > 0) return inCell.find(isInColumn) ?? inCell[0];

  const [first] = runs;
  const opener = first && !/[A-Za-z0-9]/.test(view.string.slice(prefixEnd, first.start)) ? first : undefined;
  // A word after the last row may stand in that column by chance.
  const below = runs.find(isInColumn);
  if (below) return opener && lengthOf(opener) > lengthOf(below) ? opener : below;
  const isLineLabel = opener && lengthOf(opener) < 16 && runs.some((run) => lengthOf(run) >= 16);
  return opener && !isLineLabel ? opener : longest(runs);
}

function endsRow(view: View, at: number): boolean {
  LINE_SUFFIX.lastIndex = at;
  return LINE_SUFFIX.test(view.string);
}

function runsIn({ bytes }: View, values: Int8Array, line: Range): Range[] {
  const runs: Range[] = [];
  for (let start = line.start; start < line.end; start++) {
    let end = start;
    while (end < line.end && values[bytes[end] as number] !== -1) end++;
    const endsWord = end === line.end || !isAlphanumeric(bytes[end] as number);
    const opensWord = !isAlphanumeric(bytes[start - 1] ?? -1) || bytes[start - 1] === LETTER_X;
    if (end > start && opensWord && endsWord) runs.push({ start, end });
    start = end;
  }
  return runs;
}

function longest(runs: Range[]): Range | undefined {
  let best: Range | undefined;
  for (const run of runs) if (!best || lengthOf(run) > lengthOf(best)) best = run;
  return best;
}

function lengthOf({ start, end }: Range): number {
  return end - start;
}
