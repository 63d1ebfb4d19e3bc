import { byteClass, HEX_VALUES, isQuote, LINE_FEED } from "../chars.ts";
import {
  CHARACTERS,
  DECIMAL,
  HEX,
  HEX_WORDS,
  type Notation,
  OCTAL,
  OCTAL_WORDS,
  QUOTED_CHARACTERS,
} from "./notations.ts";
import type { Range, View } from "./view.ts";

/** The plus is a space that went through form encoding. */
export const isListSeparator: (byte: number) => boolean = byteClass(/[\s+,:"']/);
export const isInNumberList: (byte: number) => boolean = byteClass(/[\s+,:"'\da-fA-Fx-]/);

/** Several items in a row that could be text. */
export interface List extends Range {
  notation: Notation;
}

/** Reaches the short first and last rows of a dump. */
export const LIST_MARGIN = 160;
/** The sieve notices this much of a list at any alignment. A time of day is shorter. */
const SHORTEST_LIST = 19;
const FEWEST_BYTES = 5;
const LONGEST_ITEM = 16;
/** How far before a sighting its list may begin. */
const LEAD = 16;
const DASH = 0x2d;
const ZERO = 0x30;
const LETTER_X = 0x78;
const COLON = 0x3a;

const isBetweenWords = byteClass(/[\s+,:"'[\]{}()<>-]/);
/** Bytes that turn up in text, but say nothing for it: zeros and white space. */
const isFiller = byteClass(/[\0\t\n\r]/);

let openRuns = 0;

/** The list in one notation that the words read so far may be part of. */
class Run {
  readonly #notation: Notation;
  #start = 0;
  #end = 0;
  #bytes = 0;

  constructor(notation: Notation) {
    this.#notation = notation;
  }

  /** Takes a word that stands for `count` bytes like `byte`, or for none if that is -1. */
  take(start: number, end: number, byte: number, count: number, lists: List[]): void {
    if (byte >= 0x20 && byte < 0xf5) {
      if (this.#bytes === 0) this.#open(start);
      this.#end = end;
      this.#bytes += count;
    } else if (this.#bytes > 0 && !(byte < 0x20 && isFiller(byte))) {
      this.close(lists);
    }
  }

  close(lists: List[]): void {
    if (this.#bytes === 0) return;
    openRuns--;
    const isList = this.#bytes >= FEWEST_BYTES && this.#end - this.#start >= SHORTEST_LIST;
    if (isList) lists.push({ start: this.#start, end: this.#end, notation: this.#notation });
    this.#bytes = 0;
  }

  #open(start: number): void {
    openRuns++;
    this.#start = start;
  }
}

const hex = new Run(HEX);
const hexWords = new Run(HEX_WORDS);
const decimal = new Run(DECIMAL);
const octal = new Run(OCTAL);
const octalWords = new Run(OCTAL_WORDS);
const characters = new Run(CHARACTERS);
const quoted = new Run(QUOTED_CHARACTERS);
const runs = [hex, hexWords, decimal, octal, octalWords, characters, quoted];

/** The lists at the places where the sweep saw list-like text. */
export function listsAt(view: View, sightings: readonly number[]): List[] {
  const lists: List[] = [];
  let at = 0;
  for (const sighting of sightings) {
    if (sighting + 4 > at) at = readWords(view, Math.max(at, sighting - LEAD), sighting + 4, lists);
  }
  return lists;
}

/** Reads each word once for all notations, up to `least` and on while any run goes on. Returns where it stopped. */
function readWords(view: View, from: number, least: number, lists: List[]): number {
  const { bytes, length } = view;
  let at = from;
  // The end of a word is no item.
  while (at > 0 && at < least && !isBetweenWords(bytes[at - 1] as number)) at++;
  while (at < least || openRuns > 0) {
    while (at < length && isBetweenWords(bytes[at] as number)) at++;
    const start = at;
    while (at < length && !isBetweenWords(bytes[at] as number)) at++;
    if (at === start) {
      for (const run of runs) run.close(lists);
      break;
    }
    const isQuoted = isQuote(bytes[at] as number);
    // An index, as in the JSON of a Uint8Array.
    if (isQuoted && bytes[at + 1] === COLON && numberIn(bytes, start, at, 10) >= 0) continue;
    // A lone character at one end of a row may be half of an item.
    if (at - start === 1 && (view.at(start - 1) === LINE_FEED) !== (bytes[at] === LINE_FEED)) continue;
    takeWord(view, start, at, isQuoted, lists);
  }
  return at;
}

function takeWord(view: View, start: number, end: number, isQuoted: boolean, lists: List[]): void {
  const { bytes } = view;
  const length = end - start;
  const hexByte = hexByteIn(bytes, start, end);
  const count = bytes[start + 1] === LETTER_X ? (length - 2) >> 1 : length >> 1;
  hex.take(start, end, hexByte, count, lists);
  hexWords.take(start, end, count > 1 ? hexByte : -1, count, lists);

  const number = length <= 3 ? numberIn(bytes, start, end, 10) : -1;
  const isNegative = number > 0 && bytes[start - 1] === DASH && isBetweenWords(view.at(start - 2));
  decimal.take(start, end, isNegative ? 0x100 - number : number, 1, lists);
  octal.take(start, end, length === 3 ? numberIn(bytes, start, end, 8) : -1, 1, lists);
  octalWords.take(start, end, length === 6 ? numberIn(bytes, start, end, 8) >> 8 : -1, 2, lists);

  const letter = length === 1 ? (bytes[start] as number) : -1;
  const mayBeOneCharacter = length === 1 || (length <= 4 && (bytes[start] as number) >= 0xc2);
  characters.take(start, end, isQuoted ? -1 : letter, 1, lists);
  quoted.take(start, end, isQuoted && mayBeOneCharacter ? (bytes[start] as number) : -1, 1, lists);
}

/** One of the bytes of a word of hex, or -1. Groups of several bytes with dashes between them are an id. */
function hexByteIn(bytes: Buffer, start: number, end: number): number {
  const first = bytes[start] === ZERO && bytes[start + 1] === LETTER_X ? start + 2 : start;
  const digits = end - first;
  if (digits % 2 === 1 || digits === 0 || digits > LONGEST_ITEM) return -1;
  if (digits > 2 && (bytes[end] === DASH || numberIn(bytes, first, end, 16) < 0)) return -1;
  return numberIn(bytes, end - 2, end, 16) || numberIn(bytes, first, first + 2, 16);
}

/** The number that some digits stand for, or -1. A large one is cut to its low bits. */
function numberIn(bytes: Buffer, start: number, end: number, radix: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = HEX_VALUES[bytes[at] as number] as number;
    if (digit < 0 || digit >= radix) return -1;
    value = (value * radix + digit) & 0xffffff;
  }
  return value;
}
