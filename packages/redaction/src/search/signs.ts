import { BASE64_VALUES, HEX_VALUES, isText, SPACE } from "../chars.ts";
import { CELL_ENDS } from "../decode/cells.ts";
import { ESCAPE_STARTS } from "../decode/escapes.ts";
import { isInNumberList, isListSeparator } from "../decode/list-runs.ts";

/*
 * A sign of encoded text shows when several four-byte words in a row pass a test, and a word passes when both of its
 * pairs of bytes do. Each sign has a chain of bits in one number, a bit for each word that it needs. With every word
 * the chains move up a bit and are cut where the test fails, so a sign shows when the top bit of its chain is reached.
 */
let nextBit = 0;
let chainStarts = 0;
const chainOf = new Map<number, number>();

function sign(words: number): number {
  chainStarts |= 1 << nextBit;
  const top = 1 << (nextBit + words - 1);
  chainOf.set(top, (2 ** words - 1) << nextBit);
  nextBit += words;
  return top;
}

// This chain is first because its two lowest bits are never signs, which leaves them to the sieve.
export const NUMBER_LIST: number = sign(4);
/** Base64 of text, with a group starting 0, 1, 2 or 3 bytes into the word. */
export const BASE64_TEXT: readonly number[] = [sign(3), sign(3), sign(3), sign(3)];
/** Hex of text, with a byte starting 0 or 1 bytes into the word. */
export const HEX_TEXT: readonly number[] = [sign(4), sign(4)];
const CHARACTER_LIST = sign(4);
/** Looks like `-6f-`. */
export const DASHED_HEX: number = sign(1);
export const NO_SEPARATOR: number = sign(1);
export const NO_ESCAPE: number = sign(1);
/** Its absence is a sign only after two words of a list. */
export const NO_CELL_END: number = sign(1);
/** Shifts the bit for two words of a list onto the last sign, and the bit for one onto a sign that always counts. */
export const LIST_TO_CELL_END: number = nextBit - 2;
/** Two words of hex of text. In a narrow column, a cell's end may follow. */
export const SHORT_HEX_TEXT: number = HEX_TEXT.reduce((all, one) => all | one) >> 2;

export const PACKED: number = [...BASE64_TEXT, ...HEX_TEXT].reduce((all, one) => all | one);
export const LIST: number = NUMBER_LIST | CHARACTER_LIST | DASHED_HEX;
export const SIGNS: number = PACKED | LIST | NO_ESCAPE;
export const CHAIN_STARTS: number = chainStarts;

const DASH = 0x2d;

/** The chains that go on, by the first and by the last two bytes of a word, read as a little-endian number. */
export function buildPairTables(): { front: Int32Array; back: Int32Array } {
  const chain = (top: number | undefined): number => chainOf.get(top ?? 0) ?? 0;
  const [base64, hex] = [BASE64_TEXT.map(chain), HEX_TEXT.map(chain)];
  const [numbers, characters, unbroken] = [chain(NUMBER_LIST), chain(CHARACTER_LIST), chain(NO_SEPARATOR)];
  const front = new Int32Array(0x10000).fill(NO_ESCAPE | NO_CELL_END);
  const back = front.slice();
  const printable = [9, 10, 13, ...Array.from({ length: 95 }, (_, index) => SPACE + index)];
  for (const first of printable) {
    for (const second of printable) {
      const isSeparated = isListSeparator(first) || isListSeparator(second);
      const isNumeric = isInNumberList(first) && isInNumberList(second) && !isJointOfId(first, second);
      const shared =
        NO_ESCAPE |
        NO_CELL_END |
        (isSeparated ? characters : unbroken) |
        (isNumeric ? numbers : 0) |
        select(hex, hexAlignments(first, second));
      const alignments = base64Alignments(first, second);
      const opensDashed = first === DASH && (HEX_VALUES[second] as number) >= 2;
      const closesDashed = isHex(first) && second === DASH;
      front[first | (second << 8)] = shared | select(base64, alignments) | (opensDashed ? DASHED_HEX : 0);
      // Two bytes further on, the same alignments have other numbers.
      const turned = (alignments << 2) | (alignments >> 2);
      back[first | (second << 8)] = shared | select(base64, turned) | (closesDashed ? DASHED_HEX : 0);
    }
  }
  for (const table of [front, back]) {
    for (const start of ESCAPE_STARTS) keepOnly(table, start, NO_CELL_END);
    for (const end of CELL_ENDS) keepOnly(table, end, ~NO_CELL_END);
  }
  return { front, back };
}

/** Cuts all other chains at every pair that holds the byte. Two zeros are no UTF-16. */
function keepOnly(table: Int32Array, byte: number, chains: number): void {
  for (let other = byte === 0 ? 1 : 0; other < 0x100; other++) {
    for (const pair of [byte | (other << 8), other | (byte << 8)]) table[pair] = (table[pair] as number) & chains;
  }
}

function select(chains: readonly number[], bits: number): number {
  let selected = 0;
  for (let index = 0; index < chains.length; index++) {
    if ((bits >> index) & 1) selected |= chains[index] as number;
  }
  return selected;
}

/** A bit for each place, from the first byte on, where a group could start if the pair is base64 of text. */
function base64Alignments(first: number, second: number): number {
  const a = BASE64_VALUES[first] as number;
  const b = BASE64_VALUES[second] as number;
  if (a < 0 || b < 0 || a + b === 0) return 0;
  const opensGroup = isText((a << 2) | (b >> 4));
  const spansGroups = b !== 1 && b < 32;
  const closesGroup = isText(((a & 3) << 6) | b);
  const inMiddle = isText(((a & 15) << 4) | (b >> 2));
  return Number(opensGroup) | (Number(spansGroups) << 1) | (Number(closesGroup) << 2) | (Number(inMiddle) << 3);
}

function hexAlignments(first: number, second: number): number {
  const a = HEX_VALUES[first] as number;
  const b = HEX_VALUES[second] as number;
  return a < 0 || b < 0 ? 0 : Number(isText((a << 4) | b)) | (Number(b < 8) << 1);
}

/** In a list a dash is a minus sign, so it neither follows a digit nor stands before a letter. */
function isJointOfId(first: number, second: number): boolean {
  return (isHex(first) && second === DASH) || (first === DASH && (HEX_VALUES[second] as number) > 9);
}

function isHex(byte: number): boolean {
  return HEX_VALUES[byte] !== -1;
}
