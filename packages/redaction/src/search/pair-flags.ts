import { BASE64_VALUES, HEX_VALUES, isText, SPACE } from "../chars.ts";
import { ESCAPE_STARTS } from "../decode/escapes.ts";
import { isListSeparator } from "../decode/lists.ts";

// Facts about a four-byte word. Each holds for the word when it holds for both of its pairs of bytes.
/** Four bits: the word could be base64 of text, with a group starting 0, 1, 2 or 3 bytes into it. */
export const BASE64_TEXT = 0b1111;
/** Two bits: it could be hex of text, with a byte starting 0 or 1 bytes into it. */
export const HEX_TEXT = 0b11_0000;
export const HEX_TEXT_SHIFT = 4;
export const NO_ESCAPE = 1 << 6;
export const NO_SEPARATOR = 1 << 7;
export const ONLY_SEPARATORS = 1 << 8;
/** It could be in a list of numbers, or of single characters. */
export const LIST = 0b11 << 9;
const NUMBER_LIST = 1 << 9;
const CHARACTER_LIST = 1 << 10;
/** It looks like `-6f-`. */
export const DASHED_HEX = 1 << 11;

const DASH = 0x2d;

export interface PairFlags {
  /** By the first two bytes of a word, read as a little-endian number. */
  front: Uint16Array;
  back: Uint16Array;
}

let tables: PairFlags | undefined;

export function pairFlags(): PairFlags {
  tables ??= buildTables();
  return tables;
}

function buildTables(): PairFlags {
  const front = new Uint16Array(0x10000).fill(NO_ESCAPE | NO_SEPARATOR);
  const back = front.slice();
  const printable = [9, 10, 13, ...Array.from({ length: 95 }, (_, index) => SPACE + index)];
  for (const first of printable) {
    for (const second of printable) {
      const shared = NO_ESCAPE | hexFlags(first, second) | listFlags(first, second);
      const base64 = base64Flags(first, second);
      const opensDashed = first === DASH && (HEX_VALUES[second] as number) >= 2;
      front[first | (second << 8)] = shared | base64 | (opensDashed ? DASHED_HEX : 0);
      // Two bytes further on, the same alignments have other numbers.
      const turned = ((base64 << 2) | (base64 >> 2)) & BASE64_TEXT;
      back[first | (second << 8)] = shared | turned | (second === DASH && isHex(first) ? DASHED_HEX : 0);
    }
  }
  for (const start of ESCAPE_STARTS) {
    for (let other = start === 0 ? 1 : 0; other < 0x100; other++) {
      for (const pair of [start | (other << 8), other | (start << 8)]) {
        front[pair] = (front[pair] as number) & ~NO_ESCAPE;
        back[pair] = (back[pair] as number) & ~NO_ESCAPE;
      }
    }
  }
  return { front, back };
}

function base64Flags(first: number, second: number): number {
  const a = BASE64_VALUES[first] as number;
  const b = BASE64_VALUES[second] as number;
  if (a < 0 || b < 0 || a + b === 0) return 0;
  const opensGroup = isText((a << 2) | (b >> 4));
  const spansGroups = b === 0 || (b >= 2 && b < 32);
  const closesGroup = isText(((a & 3) << 6) | b);
  const inMiddle = isText(((a & 15) << 4) | (b >> 2));
  return Number(opensGroup) | (Number(spansGroups) << 1) | (Number(closesGroup) << 2) | (Number(inMiddle) << 3);
}

function hexFlags(first: number, second: number): number {
  const a = HEX_VALUES[first] as number;
  const b = HEX_VALUES[second] as number;
  if (a < 0 || b < 0) return 0;
  return (Number(isText((a << 4) | b)) | (Number(b !== 1 && b < 8) << 1)) << HEX_TEXT_SHIFT;
}

function listFlags(first: number, second: number): number {
  const separators = Number(isListSeparator(first)) + Number(isListSeparator(second));
  const isNumeric = isInNumberList(first) && isInNumberList(second) && !(isHex(first) && second === DASH);
  const bySeparators = separators === 0 ? NO_SEPARATOR : CHARACTER_LIST | (separators === 2 ? ONLY_SEPARATORS : 0);
  return bySeparators | (isNumeric ? NUMBER_LIST : 0);
}

function isInNumberList(byte: number): boolean {
  return isHex(byte) || isListSeparator(byte) || byte === DASH || byte === 0x78;
}

function isHex(byte: number): boolean {
  return HEX_VALUES[byte] !== -1;
}
