import { HEX_VALUES } from "../chars.ts";
import type { View } from "./view.ts";

/** A way to write bytes one by one: a hexdump, an array of numbers, an array of characters. */
export interface Notation {
  form: string;
  /** Finds one item. Its first group holds the digits, and ends where the match does. */
  item: RegExp;
  /** Appends the bytes of the item that stands from `start` to `end`. */
  decode(digits: string, target: View, start: number, end: number): void;
}

/** Text that gives away a list which is too short, or too thinly spread, to stand out by itself. */
export interface Telltale {
  text: string;
  notation: Notation;
}

function hexByteAt(digits: string, at: number): number {
  return ((HEX_VALUES[digits.charCodeAt(at)] as number) << 4) | (HEX_VALUES[digits.charCodeAt(at + 1)] as number);
}

export const HEX: Notation = {
  form: "hex",
  item: /(?<![\da-z])(?:0x)?((?:[\da-f]{2})+)(?![\da-z])/gi,
  decode(digits, target, start, end) {
    for (let at = 0; at < digits.length; at += 2) target.put(hexByteAt(digits, at), start, end);
  },
};

/** `hexdump` and `od -x` print little-endian words. */
export const HEX_WORDS: Notation = {
  ...HEX,
  decode(digits, target, start, end) {
    for (let at = digits.length - 2; at >= 0; at -= 2) target.put(hexByteAt(digits, at), start, end);
  },
};

export const DECIMAL: Notation = {
  form: "decimal",
  // A number before `":` is an index, as in the JSON of a Uint8Array.
  item: /(?<![\w.])(-?\d{1,3})(?![\w.]|":)/g,
  decode: (digits, target, start, end) => target.put(Number.parseInt(digits, 10) & 0xff, start, end),
};

/** One number a line. Any others belong to the line's prefix. */
const DECIMAL_COLUMN: Notation = { ...DECIMAL, item: /(?<![\w.])(-?\d{1,3})(?=[,\]]?$)/g };

export const OCTAL: Notation = {
  form: "octal",
  item: /(?<!\w)([0-3][0-7]{2})(?!\w)/g,
  decode: (digits, target, start, end) => target.put(Number.parseInt(digits, 8), start, end),
};

export const CHARACTERS: Notation = {
  form: "characters",
  item: /(?<![^\s,"'[{(])([^\s,"'])(?![^\s,"'\]})])/g,
  decode: (character, target, start, end) => target.put(character.charCodeAt(0), start, end),
};

const HEX_SEPARATORS = [" ", ":", "-", ", ", ",0x", ", 0x", " 0x"];

/** The rows of a column that hold a digit or a letter. */
export const COLUMN_TELLTALES: readonly Telltale[] = Array.from({ length: 75 }, (_, index) => ({
  text: `  ${0x30 + index},\n`,
  notation: DECIMAL_COLUMN,
}));

/** How the first four bytes of a value look in common lists. */
export function telltalesOf(value: Buffer): Telltale[] {
  const opening = value.subarray(0, 4);
  const items = (radix: number, width: number): string[] =>
    Array.from(opening, (byte) => byte.toString(radix).padStart(width, "0"));
  const joined = (notation: Notation, list: string[], separators: string[]): Telltale[] =>
    separators.map((separator) => ({ text: list.join(separator), notation }));
  const [a, b, c, d] = items(16, 2);
  const upperCase = items(16, 2).map((item) => item.toUpperCase());
  return [
    ...joined(HEX, items(16, 2), HEX_SEPARATORS),
    ...joined(HEX, upperCase, HEX_SEPARATORS),
    { text: `${a}${b} ${c}${d}`, notation: HEX },
    { text: `${b}${a} ${d}${c}`, notation: HEX_WORDS },
    ...joined(DECIMAL, items(10, 1), [" ", ",", ", "]),
    ...joined(OCTAL, items(8, 3), [" "]),
    ...joined(CHARACTERS, [...opening.toString("latin1")], ["   ", "', '", '","']),
  ];
}
