import { BACKSLASH, byteClass, ESCAPE, SPACE } from "../chars.ts";
import { escapeEnd } from "./escapes.ts";
import { countBorders, LONGEST_LINE, lineBreakFrom, pastSharedPrefix } from "./rows.ts";
import { type Range, View } from "./view.ts";

/*
 * A terminal wraps wherever the row is full, also in the middle of `%2F` or of the `104` in a list.
 * A cut is the stretch between the two halves: the rest of one row, and the prefix of the next.
 */

export interface Cut extends Range {
  /** A space in its place keeps two items apart. */
  leavesSpace?: boolean;
  /** Nothing proves it, so it may take away text that is not the rest of a row. */
  isGuess?: boolean;
}

/** A bare end, the quote of a concatenated string, or a border and more columns. */
export const ROW_END: string = String.raw`(?=\r?\n|(['"]) ?\+?\r?\n| {0,80}(?:\||\xe2[\x94\x95]))`;
const LONGEST_ESCAPE = 12;
const ESCAPE_HEAD = new RegExp(String.raw`[%&\\][#{\w]{0,9}${ROW_END}`, "iy");
const CELL = /[^\n]{0,320}?(?:\||\xe2[\x94\x95].)/y;

const opensWrittenEscape = byteClass(/[%&\\]/);
const isInEscape = byteClass(/[#{\w]/);
const mayEndRow = byteClass(/[\r\n '"|\xe2]/);
const joined = new View();

/** A quick test, as every query string holds an `&` that opens no escape. */
export function mayBeCut(view: View, start: number): boolean {
  if (!opensWrittenEscape(view.at(start))) return false;
  // A shell or a macro goes on in the next line like this.
  if (view.at(start) === BACKSLASH && view.at(start - 1) <= SPACE && view.at(start + 1) <= SPACE) return false;
  let at = start + 1;
  while (at < start + LONGEST_ESCAPE && isInEscape(view.at(at))) at++;
  return mayEndRow(view.at(at));
}

/** The cut in an escape that opens at `start`, but is not complete in its row. */
export function cutInEscape(view: View, start: number): Range | undefined {
  ESCAPE_HEAD.lastIndex = start;
  const head = ESCAPE_HEAD.exec(view.string);
  const cut = head && cutAfter(view, start, ESCAPE_HEAD.lastIndex, head[1]);
  if (!cut) return undefined;
  joined.reset(2 * LONGEST_ESCAPE + head[0].length);
  joined.copy(view, start, cut.start);
  joined.copy(view, cut.end, Math.min(cut.end + LONGEST_ESCAPE, view.length));
  return escapeEnd(joined, 0) > head[0].length ? cut : undefined;
}

/** Copies a stretch without its cuts, which are in order. */
export function mend(source: View, { start, end }: Range, cuts: readonly Cut[], target: View): void {
  target.reset(end - start + 1);
  let copied = start;
  for (const cut of cuts) {
    if (cut.start < copied) continue;
    target.copy(source, copied, cut.start);
    target.gaps.push(cut);
    if (cut.leavesSpace) target.put(SPACE, cut.start, cut.start);
    copied = cut.end;
  }
  target.copy(source, copied, end);
}

/** The stretch from the end of a row's last word to where the same cell of the next row begins. */
export function cutAfter(view: View, wordStart: number, wordEnd: number, quote: string | undefined): Range | undefined {
  const lineBreak = lineBreakFrom(view, wordEnd, 1);
  if (lineBreak < 0 || lineBreak >= view.length) return undefined;
  const endsAtBorder = countBorders(view, wordEnd, lineBreak) > 0;
  if (endsAtBorder && pastBorders(view, lineBreak + 1, 1) === lineBreak + 1) return undefined;
  const above = lineBreakFrom(view, wordStart, -1, true) + 1;
  let end = pastBorders(view, lineBreak + 1, countBorders(view, above, wordStart));
  if (end === lineBreak + 1) end = pastSharedPrefix(view, above, wordStart, end);
  while (end - lineBreak < LONGEST_LINE) {
    const next = view.at(end) === ESCAPE ? escapeEnd(view, end) : end + Number(view.at(end) === SPACE);
    if (next <= end) break;
    end = next;
  }
  return { start: wordEnd, end: quote && view.string[end] === quote ? end + 1 : end };
}

/** Past that many borders of a row, or as many as it has. */
function pastBorders(view: View, rowStart: number, borders: number): number {
  let at = rowStart;
  CELL.lastIndex = rowStart;
  for (let count = 0; count < borders && CELL.test(view.string); count++) at = CELL.lastIndex;
  return at;
}
