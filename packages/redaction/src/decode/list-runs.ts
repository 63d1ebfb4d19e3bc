import { byteClass, HEX_VALUES } from "../chars.ts";
import { CHARACTERS, DECIMAL, HEX, HEX_WORDS, type Notation, OCTAL } from "./notations.ts";
import type { Range, View } from "./view.ts";

/** The plus is a space that went through form encoding. */
export const isListSeparator: (byte: number) => boolean = byteClass(/[\s+,:"']/);

/** Several items in a row that could be text. */
export interface List extends Range {
  notation: Notation;
}

/** The sieve notices this much of a list at any alignment. A time of day is shorter. */
const SHORTEST_LIST = 19;
const FEWEST_BYTES = 5;
const LONGEST_ITEM = 16;
/** How far before a sighting its list may begin. */
const LEAD = 16;
const DASH = 0x2d;
const ZERO = 0x30;
const LETTER_X = 0x78;
/** The `":` after an index, as in the JSON of a Uint8Array. */
const INDEX_END = 0x3a22;

const isBetweenWords = byteClass(/[\s+,:"'[\]{}()<>-]/);
/** Bytes that turn up in text, but say nothing for it: zeros and white space. */
const isFiller = byteClass(/[\0\t\n\r]/);

/** The list in one notation that the words read so far may be part of. */
class Run {
  readonly #notation: Notation;
  #start = 0;
  #end = 0;
  #bytes = 0;

  constructor(notation: Notation) {
    this.#notation = notation;
  }

  /** Takes a word that stands for `count` bytes like `byte`, or for none if that is -1. Returns whether it goes on. */
  take(start: number, end: number, byte: number, count: number, lists: List[]): boolean {
    if (byte >= 0x20 && byte < 0xf5) {
      if (this.#bytes === 0) this.#start = start;
      this.#end = end;
      this.#bytes += count;
    } else if (this.#bytes > 0 && !(byte < 0x20 && isFiller(byte))) {
      this.close(lists);
    }
    return this.#bytes > 0;
  }

  close(lists: List[]): void {
    const isList = this.#bytes >= FEWEST_BYTES && this.#end - this.#start >= SHORTEST_LIST;
    if (isList) lists.push({ start: this.#start, end: this.#end, notation: this.#notation });
    this.#bytes = 0;
  }
}

const runs = [HEX, HEX_WORDS, DECIMAL, OCTAL, CHARACTERS].map((notation) => new Run(notation));
const [hex, hexWords, decimal, octal, characters] = runs as [Run, Run, Run, Run, Run];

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
  for (let isRunning = false; at < least || isRunning; ) {
    while (at < length && isBetweenWords(bytes[at] as number)) at++;
    const start = at;
    while (at < length && !isBetweenWords(bytes[at] as number)) at++;
    if (at === start) {
      for (const run of runs) run.close(lists);
      break;
    }
    const number = at - start <= 3 ? numberIn(bytes, start, at, 10) : -1;
    if (view.words.getUint16(at, true) === INDEX_END && numberIn(bytes, start, at, 10) >= 0) continue;

    const hexByte = hexByteIn(bytes, start, at);
    const count = bytes[start + 1] === LETTER_X ? (at - start - 2) >> 1 : (at - start) >> 1;
    const isNegative = number > 0 && bytes[start - 1] === DASH && isBetweenWords(view.at(start - 2));
    isRunning = hex.take(start, at, hexByte, count, lists);
    isRunning = hexWords.take(start, at, count === 2 ? hexByte : -1, count, lists) || isRunning;
    isRunning = decimal.take(start, at, isNegative ? 0x100 - number : number, 1, lists) || isRunning;
    isRunning = octal.take(start, at, at - start === 3 ? numberIn(bytes, start, at, 8) : -1, 1, lists) || isRunning;
    isRunning = characters.take(start, at, at - start === 1 ? (bytes[start] as number) : -1, 1, lists) || isRunning;
  }
  return at;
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
