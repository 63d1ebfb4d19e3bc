import { HEX_VALUES } from "../chars.ts";
import { putUtf8 } from "./escapes.ts";
import type { View } from "./view.ts";

/** A way to write bytes one by one: a hexdump, an array of numbers, an array of characters. */
export interface Notation {
  form: string;
  /** Finds one item. Its last group holds the digits, and ends `closerLength` before the match does. */
  item: RegExp;
  closerLength: number;
  /** `row` has many items on a line, `column` one at the end of each, and `quoted` either. */
  layout: "row" | "column" | "quoted";
  /** Appends the bytes of the item that stands from `start` to `end`. */
  decode(digits: string, target: View, start: number, end: number): void;
}

const ROW = { closerLength: 0, layout: "row" } as const;

function hexByteAt(digits: string, at: number): number {
  return ((HEX_VALUES[digits.charCodeAt(at)] as number) << 4) | (HEX_VALUES[digits.charCodeAt(at + 1)] as number);
}

export const HEX: Notation = {
  ...ROW,
  form: "hex",
  item: /(?<![\da-z])(?:0x)?((?:[\da-f]{2})+)(?![\da-z])/gi,
  decode(digits, target, start, end) {
    for (let at = 0; at < digits.length; at += 2) target.put(hexByteAt(digits, at), start, end);
  },
};

/** `hexdump`, `od -x` and `xxd -e` print little-endian words. */
export const HEX_WORDS: Notation = {
  ...HEX,
  decode(digits, target, start, end) {
    for (let at = digits.length - 2; at >= 0; at -= 2) target.put(hexByteAt(digits, at), start, end);
  },
};

export const HEX_COLUMN: Notation = { ...HEX, layout: "column", item: /\b0x([\da-f]{2})(?=,?$)/gi };

/** Bytes, signed or not, or code points. */
export const DECIMAL: Notation = {
  ...ROW,
  form: "decimal",
  // A quoted number before a colon is an index, as in the JSON of a Uint8Array.
  item: /(?<![\w.])(-\d{1,3}|\d{1,6})(?![\w.]|["']:)/g,
  decode(digits, target, start, end) {
    const number = Number.parseInt(digits, 10);
    if (number > 0xff) putUtf8(number, target, start, end);
    else target.put(number & 0xff, start, end);
  },
};

export const DECIMAL_COLUMN: Notation = { ...DECIMAL, layout: "column", item: /(?<![\w.])(-?\d{1,3})(?=[,\]]?$)/g };

export const OCTAL: Notation = {
  ...ROW,
  form: "octal",
  item: /(?<!\w)([0-3][0-7]{2})(?!\w)/g,
  decode: (digits, target, start, end) => target.put(Number.parseInt(digits, 8), start, end),
};

/** What `od` prints when it is given no options. */
export const OCTAL_WORDS: Notation = {
  ...OCTAL,
  item: /(?<!\w)([01][0-7]{5})(?!\w)/g,
  decode(digits, target, start, end) {
    const word = Number.parseInt(digits, 8);
    target.put(word & 0xff, start, end);
    target.put(word >> 8, start, end);
  },
};

/** In `od -c` and Java's arrays a comma or a quote is an item too. `od` writes a byte that is not ASCII in octal. */
export const CHARACTERS: Notation = {
  ...ROW,
  form: "characters",
  item: /(?<![^\s,[{(])([^\s,"']|(?<= {3})[,"']|(?<=, )[ ,"'](?=, )|(?<= )[23][0-7]{2}(?!,))(?![^\s,\]})])/g,
  decode(item, target, start, end) {
    target.put(item.length > 1 ? Number.parseInt(item, 8) : item.charCodeAt(0), start, end);
  },
};

export const QUOTED_CHARACTERS: Notation = {
  form: "characters",
  layout: "quoted",
  item: /(?<![^\s,:[{(])(["'])(\\[\\"']|[\xc2-\xf4][\x80-\xbf]{1,3}|.)\1(?![^\s,\]})])/g,
  closerLength: 1,
  decode(item, target, start, end) {
    target.write(item.replace(/^\\(?=.)/, ""), start, end);
  },
};
