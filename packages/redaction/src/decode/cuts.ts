import { BACKSLASH, byteClass, SPACE } from "../chars.ts";
import { escapeEnd } from "./escapes.ts";
import { countBorders, LONGEST_LINE, lineBreakFrom, pastSharedPrefix } from "./rows.ts";
import { type Range, View } from "./view.ts";

/*
 * A terminal wraps wherever the row is full, also in the middle of `%2F` or of the `104` in a list.
 * A cut is the stretch between the two halves: the rest of one row, and the prefix of the next.
 */

/** A bare end, the quote of a concatenated string, or a border and more columns. */
const ROW_END = String.raw`(?=\r?\n|(['"]) ?\+?\r?\n| {0,80}(?:\||\xe2[\x94\x95]))`;
const COMMA = 0x2c;
const LONGEST_ESCAPE = 12;
const ESCAPE_HEAD = new RegExp(String.raw`[%&\\][#{\w]{0,9}${ROW_END}`, "iy");
const ITEM_HEAD = new RegExp(
  String.raw`(?<=[\da-fx])${ROW_END}(?<=(?:(\w{1,6})[ +,:"'-]{1,4}|\[["']?)([\da-fx]{1,3}))`,
  "gi",
);
const ITEM_TAIL = /[\da-fx]{1,3}(?![\w.])/iy;
/** Away from its colon, the index in `"12":104` would pass for an item. */
const BREAK_IN_INDEX = /\r?\n(?="?:\d)/g;
/** Decimal items differ in length. Others are as long as the one before. */
const LONGEST_DECIMAL = 3;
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

export function cutsInList(view: View, list: Range): Range[] {
  const text = view.string.slice(list.start, list.end);
  const cuts = Array.from(text.matchAll(BREAK_IN_INDEX), ({ index, 0: lineBreak }) => ({
    start: list.start + index,
    end: list.start + index + lineBreak.length,
  }));
  let wholeRows = 0;
  for (const head of text.matchAll(ITEM_HEAD)) {
    const [, quote, previous = "", digits = ""] = head;
    const end = list.start + head.index;
    const cut = cutAfter(view, end - digits.length, end, quote);
    if (!cut) continue;
    ITEM_TAIL.lastIndex = cut.end;
    const tail = ITEM_TAIL.exec(view.string)?.[0];
    if (!tail) continue;
    if (digits.length + tail.length <= Math.max(LONGEST_DECIMAL, previous.length)) cuts.push(cut);
    else if (view.at(end - digits.length - 1) === COMMA) wholeRows++;
  }
  // A wrap would not swallow a comma, so these are the rows of a table.
  return wholeRows > cuts.length ? [] : cuts;
}

/** Copies a stretch without its cuts, which are in order. */
export function mend(source: View, { start, end }: Range, cuts: readonly Range[], target: View): void {
  target.reset(end - start);
  let copied = start;
  for (const cut of cuts) {
    if (cut.start < copied) continue;
    target.copy(source, copied, cut.start);
    target.gaps.push(cut);
    copied = cut.end;
  }
  target.copy(source, copied, end);
}

/** The stretch from the end of a row's last word to where the same cell of the next row begins. */
function cutAfter(view: View, wordStart: number, wordEnd: number, quote: string | undefined): Range | undefined {
  const lineBreak = lineBreakFrom(view, wordEnd, 1);
  if (lineBreak < 0 || lineBreak >= view.length) return undefined;
  const above = lineBreakFrom(view, wordStart, -1, true) + 1;
  let end = pastBorders(view, lineBreak + 1, countBorders(view, above, wordStart));
  if (end === lineBreak + 1) end = pastSharedPrefix(view, above, wordStart, end);
  while (view.at(end) === SPACE && end - lineBreak < LONGEST_LINE) end++;
  return { start: wordEnd, end: quote && view.string[end] === quote ? end + 1 : end };
}

/** Past that many borders of a row, or as many as it has. */
function pastBorders(view: View, rowStart: number, borders: number): number {
  let at = rowStart;
  CELL.lastIndex = rowStart;
  for (let count = 0; count < borders && CELL.test(view.string); count++) at = CELL.lastIndex;
  return at;
}
