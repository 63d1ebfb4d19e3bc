import { isAlphanumeric, LINE_FEED } from "../chars.ts";
import type { Range, View } from "./view.ts";

const LONGEST_LINE = 320;
/** What may follow wrapped text on its line: padding and punctuation, or a border and more columns. */
const LINE_SUFFIX = /^(?:[^A-Za-z0-9=]*$| *(?:\||\xe2[\x94\x95]))/;

/** Where a run of digits that stops at `last` goes on in the neighbouring line, or -1. */
export function continueRun(view: View, values: Int8Array, last: number, step: 1 | -1): number {
  if (!mayBreak(view.at(last + step), step)) return -1;
  const lineBreak = lineBreakFrom(view, last, step);
  if (lineBreak < 0 || lineBreak >= view.length) return -1;
  if (step === 1 && !LINE_SUFFIX.test(view.string.slice(last + 1, lineBreak))) return -1;

  const farBreak = lineBreakFrom(view, lineBreak + step, step, true);
  const line = step === 1 ? { start: lineBreak + 1, end: farBreak } : { start: farBreak + 1, end: lineBreak };
  const runs = runsIn(view, values, line);
  if (step === -1) {
    const wrapped = runs.filter((run) => LINE_SUFFIX.test(view.string.slice(run.end, line.end)));
    return (longest(wrapped)?.end ?? 0) - 1;
  }
  const column = columnOfRun(view, values, last);
  const lineStart = lineBreakFrom(view, last, -1, true) + 1;
  const [first] = runs;
  const opensLine = first && !/[A-Za-z0-9]/.test(view.string.slice(line.start, first.start));
  const isLineLabel = opensLine && first.end - first.start < 16 && runs.some((run) => run.end - run.start >= 16);
  // Text before a table's first row shifts its columns, but not the number of borders before a cell.
  const cell = countBorders(view, lineStart, last);
  const inCell = cell > 0 ? runs.filter((run) => countBorders(view, line.start, run.start) === cell) : [];
  const below = (inCell.length > 0 ? inCell : runs).find((run) => run.start - line.start === column) ?? inCell[0];
  return (below ?? (opensLine && !isLineLabel ? first : longest(runs)))?.start ?? -1;
}

/** A quick way out for the usual neighbours, such as the `=` in `cursor=…` and the dots in a token. */
function mayBreak(neighbour: number, step: 1 | -1): boolean {
  return !isAlphanumeric(neighbour) && !(step === 1 ? "=.-_:&" : "=.-_,").includes(String.fromCharCode(neighbour));
}

/** The nearest line feed, or the edge of the view. Too far away, it is -1, or with `orLimit` the last place looked at. */
function lineBreakFrom(view: View, from: number, step: 1 | -1, orLimit = false): number {
  const { bytes, length } = view;
  const limit = from + step * LONGEST_LINE;
  for (let at = from; at !== limit; at += step) {
    if (at < 0 || at >= length || bytes[at] === LINE_FEED) return at;
  }
  return orLimit ? limit : -1;
}

function columnOfRun(view: View, values: Int8Array, last: number): number {
  const lineStart = lineBreakFrom(view, last, -1, true) + 1;
  let start = last;
  while (start > lineStart && values[view.at(start - 1)] !== -1) start--;
  return start - lineStart;
}

function runsIn({ bytes }: View, values: Int8Array, line: Range): Range[] {
  const runs: Range[] = [];
  for (let start = line.start; start < line.end; start++) {
    let end = start;
    while (end < line.end && values[bytes[end] as number] !== -1) end++;
    if (end > start && (end === line.end || !isAlphanumeric(bytes[end] as number))) runs.push({ start, end });
    start = end;
  }
  return runs;
}

function longest(runs: Range[]): Range | undefined {
  const lengthOf = (run: Range | undefined): number => (run ? run.end - run.start : 0);
  return runs.reduce<Range | undefined>((best, run) => (lengthOf(run) > lengthOf(best) ? run : best), undefined);
}

function countBorders(view: View, start: number, end: number): number {
  return view.string.slice(start, end).split(/\||\xe2[\x94\x95]/).length - 1;
}
