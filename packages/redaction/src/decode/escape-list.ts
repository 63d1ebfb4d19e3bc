import { BACKSLASH, isDigit, SPACE } from "../chars.ts";
import { mayBeCut } from "./cuts.ts";
import { ESCAPE_STARTS, escapeEnd, isLetterOrDigit, lastMeaning, putMeaning } from "./escapes.ts";
import { doubled, type View } from "./view.ts";

const OPENS_ESCAPE = new Uint8Array(256).map((_, byte) => Number(ESCAPE_STARTS.includes(byte)));

/** The escapes in a view, in order. Each is read once, however often it is decoded. */
export class EscapeList {
  count = 0;
  /** Where something opens like an escape, but is none. */
  strays: number[] = [];
  /** Four numbers for each: its start, its end, its meaning, and whether it is suspect. */
  #entries = new Int32Array(4 * 256);
  #lastEnd = 0;
  #suspectUntil = -1;

  clear(): void {
    this.count = 0;
    if (this.strays.length > 0) this.strays = [];
    this.#lastEnd = 0;
    this.#suspectUntil = -1;
  }

  /** Notes the escapes that start in a word of the view. Words must come in order. */
  collect(view: View, word: number): void {
    const bytes = view.words.getInt32(word, true);
    // A branch for each byte would be mispredicted most of the time.
    let openers = opens(bytes) | (opens(bytes >>> 8) << 1) | (opens(bytes >>> 16) << 2) | (opens(bytes >>> 24) << 3);
    for (; openers !== 0; openers &= openers - 1) {
      const start = word + 31 - Math.clz32(openers & -openers);
      if (start < this.#lastEnd) continue;
      const end = escapeEnd(view, start);
      if (end > 0) this.#add(start, end);
      // A backslash before white space or two digits is an escape, or the start of one.
      const next = view.bytes[start + 1] as number;
      const mayBeHalf =
        end === 0 || next <= SPACE || (isDigit(next) && view.bytes[start] === BACKSLASH && end - start < 4);
      if (mayBeHalf && mayBeCut(view, start)) this.strays.push(start);
    }
  }

  start(index: number): number {
    return this.#entries[4 * index] as number;
  }

  end(index: number): number {
    return this.#entries[4 * index + 1] as number;
  }

  /** Appends what an escape stands for, and returns where it ends. */
  decode(index: number, target: View): number {
    const end = this.end(index);
    putMeaning(this.#entries[4 * index + 2] as number, target, this.start(index), end);
    return end;
  }

  /** A letter or a digit, right after another escape: the work of an encoder that escapes everything. */
  isNeedless(index: number): boolean {
    const followsEscape = index > 0 && this.end(index - 1) === this.start(index);
    return followsEscape && isLetterOrDigit(this.#entries[4 * index + 2] as number);
  }

  isSuspect(index: number): boolean {
    return this.#entries[4 * index + 3] === 1;
  }

  suspect(index: number): void {
    this.#entries[4 * index + 3] = 1;
  }

  /** Suspects the escapes within reach of the place that the sweep has come to, also those that it has yet to find. */
  suspectNear(place: number, reach: number): void {
    for (let index = this.count - 1; index >= 0 && this.start(index) >= place - reach; index--) this.suspect(index);
    this.#suspectUntil = Math.max(this.#suspectUntil, place + reach);
  }

  #add(start: number, end: number): void {
    const index = this.count++;
    const first = 4 * index;
    if (first === this.#entries.length) this.#entries = doubled(this.#entries);
    const entries = this.#entries;
    entries[first] = start;
    entries[first + 1] = end;
    entries[first + 2] = lastMeaning();
    entries[first + 3] = Number(start <= this.#suspectUntil || this.isNeedless(index));
    this.#lastEnd = end;
  }
}

/** 1 if the lowest byte can open an escape. */
function opens(bytes: number): number {
  return OPENS_ESCAPE[bytes & 0xff] as number;
}
