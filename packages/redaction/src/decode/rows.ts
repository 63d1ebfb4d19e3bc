import { isDigit, LINE_FEED, SPACE } from "../chars.ts";
import type { View } from "./view.ts";

export const LONGEST_LINE = 320;
/** Rows of a list look alike too, but their items are no prefix. */
const LIST_ITEM = /^["']?-?[\da-fx]{0,4}["']?,?$/i;
/** As pytest's `E`, which is no hex digit. */
const LETTER_MARK = /^[A-F] {2}$/;

/** The nearest line feed, or the edge of the view. Too far away, it is -1, or with `orLimit` the last place looked at. */
export function lineBreakFrom(view: View, from: number, step: 1 | -1, orLimit = false): number {
  const { bytes, length } = view;
  const limit = from + step * LONGEST_LINE;
  for (let at = from; at !== limit; at += step) {
    if (at < 0 || at >= length || bytes[at] === LINE_FEED) return at;
  }
  return orLimit ? limit : -1;
}

/**
 * Where the row that starts at `below` is past the words that it shares with the row at `above`, such as a time and a
 * level. Digits may differ. The row above holds no prefix from `limit` on.
 */
export function pastSharedPrefix(view: View, above: number, limit: number, below: number): number {
  let prefixEnd = below;
  let wordStart = below;
  for (let at = below; at - below < limit - above; at++) {
    const byte = view.at(at);
    const twin = view.at(at - below + above);
    if (byte !== twin && !(isDigit(byte) && isDigit(twin))) break;
    if (byte > SPACE) continue;
    const isItem =
      LIST_ITEM.test(view.string.slice(wordStart, at)) && !LETTER_MARK.test(view.string.slice(wordStart, at + 2));
    if (!isItem) prefixEnd = at + 1;
    wordStart = at + 1;
  }
  return prefixEnd;
}

/** Counts `|` and the box-drawing characters. */
export function countBorders({ bytes }: View, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    if (bytes[at] === 0x7c || (bytes[at] === 0xe2 && ((bytes[at + 1] as number) | 1) === 0x95)) count++;
  }
  return count;
}
