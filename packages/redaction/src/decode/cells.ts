import { byteClass, isAlphanumeric, LINE_FEED, SPACE } from "../chars.ts";
import { isInNumberList } from "./list-runs.ts";
import { HEX, isAllText } from "./packed.ts";
import type { View } from "./view.ts";

/** A line feed, a bar, and the first byte of the box-drawing characters. */
export const CELL_ENDS: readonly number[] = [LINE_FEED, 0x7c, 0xe2];

const NARROWEST = 4;
/** The sieve notices a wider row by itself. */
const WIDEST = 23;
/** Quotes and `0x` leave room for fewer items. */
const WIDEST_WITH_LONG_ITEMS = 42;
/** A time of day before a piece is made of the same characters. */
const LONGEST_RUN = 64;
const MOST_PADDING = 4;
const CARRIAGE_RETURN = 0x0d;

/** A border or an opening bracket may touch a piece. */
const isInWord = byteClass(/[!-Z\\-z]/);

const IN_LIST = 1;
const DIGIT = 2;
const SEPARATOR = 4;
const LONG_ITEM = 8;
const CELL_END = 16;
const KINDS = new Uint8Array(256).map((_, byte) => {
  const is = (kind: number, pattern: RegExp): number => (pattern.test(String.fromCharCode(byte)) ? kind : 0);
  if (CELL_ENDS.includes(byte)) return CELL_END;
  if (byte < SPACE || !isInNumberList(byte)) return 0;
  return IN_LIST | is(DIGIT, /\d/) | is(SEPARATOR, /[ ,:-]/) | is(LONG_ITEM, /["'x]/);
});

function kindAt(view: View, position: number): number {
  return KINDS[view.at(position) & 0xff] as number;
}

/** The end of the cell that holds a position, if that is near, or -1. */
export function cellEndFrom(view: View, position: number): number {
  for (let at = position; at <= position + WIDEST; at++) {
    if (kindAt(view, at) === CELL_END) return at;
  }
  return -1;
}

export function paddingBefore(view: View, end: number): number {
  let length = Number(view.at(end - 1) === CARRIAGE_RETURN);
  while (length <= MOST_PADDING && view.at(end - 1 - length) === SPACE) length++;
  return length;
}

/** Where the whole words begin that end a cell and are made of the characters of hex and of lists. */
export function numbersStart(view: View, end: number): number {
  let start = end;
  while (end - start < LONGEST_RUN && kindAt(view, start - 1) & IN_LIST) start--;
  if (isInWord(view.at(start - 1))) while (start < end && view.at(start) !== SPACE) start++;
  return start;
}

/** Whether the first word from a position on is made of those characters. */
export function opensWithNumbers(view: View, start: number): boolean {
  let at = start;
  while (at - start < LONGEST_RUN && view.at(at) !== SPACE && kindAt(view, at) & IN_LIST) at++;
  return !isAlphanumeric(view.at(at));
}

/** Whether a cell ends in a few characters of hex or of a list, as each row of a narrow column does. */
export function endsInPiece(view: View, cellEnd: number): boolean {
  const padding = paddingBefore(view, cellEnd);
  if (padding > MOST_PADDING) return false;
  const end = cellEnd - padding;
  let start = numbersStart(view, end);
  while (start < end && view.at(start) === SPACE) start++;
  if (end - start + padding < NARROWEST || end - start > WIDEST_WITH_LONG_ITEMS) return false;

  let inside = 0;
  for (let at = start; at < end - 1; at++) inside |= kindAt(view, at);
  if (!(inside & DIGIT) || (end - start > WIDEST && !(inside & LONG_ITEM))) return false;
  // A comma at the very end does not count. Lists with one item a line are common, and have their own decoder.
  return (inside & SEPARATOR) !== 0 || isAllText(view, HEX, start, end);
}
