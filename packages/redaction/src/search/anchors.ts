import { isAlphanumeric, isBase64 } from "../chars.ts";
import { COMMON_TELLTALES } from "../decode/telltales.ts";
import { type Spelling, spellTelltale } from "../secrets/spellings.ts";
import type { Shape } from "../shapes/shape.ts";
import { GramTable } from "./gram-table.ts";

/** A spelling of a secret, or the fixed text that announces a shape, with a note of where it was last followed. */
export interface Pattern extends Spelling {
  label: string;
  shape: Shape | undefined;
  seenIn: number;
  seenAt: number;
  seenUntil: number;
  seenDiagonal: number;
}

const GRAM = 4;
/** From this length on, a pattern that is cut in two keeps seven bytes together. */
const LONG_PATTERN = 14;
/** A pattern of this length may be cut into pieces of four bytes, which hold a gram only at even positions. */
const SHORT_PATTERN = 8;
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const BREAKS = BYTES.filter((byte) => !isAlphanumeric(byte));
const TOKEN_BYTES = [...BYTES.filter(isBase64), ...Buffer.from(":%.~!*$\\ ")];
/** A gram that this many places share, as in a vendor's prefix, tells little and would make near misses slow. */
const CROWD = 8;
const THRONG = 256;
const COMMON_SPELLINGS = COMMON_TELLTALES.map(spellTelltale);

/**
 * Everything that a redactor looks for, by its grams: stretches of four bytes. The sweep looks up the gram at every
 * fourth position, so it meets any seven bytes of a pattern that stand together. For short patterns and shapes it also
 * looks halfway between, and meets any five.
 */
export class Anchors {
  readonly grams = new GramTable<Pattern>();
  /** The first one to four bytes of each secret. */
  readonly openings = new Set<string>();

  constructor() {
    for (const telltale of COMMON_SPELLINGS) this.#addTelltale(telltale);
  }

  /** The spellings of one value have much in common, which must not count as a crowd. */
  addSpellings(spellings: readonly Spelling[], label: string): void {
    for (const [index, spelling] of spellings.entries()) {
      if (spelling.notation) this.#addTelltale(spelling);
      else this.#addSpelling(spelling, label, CROWD + index);
    }
  }

  /** It counts only whole, and is mostly separators. So two grams will do, around its most telling three bytes. */
  #addTelltale(spelling: Spelling): void {
    const pattern = createPattern(spelling, "", undefined);
    const { bytes } = spelling;
    const worth = (offset: number): number => {
      const [first, second, third] = Array.from(bytes.subarray(offset + 1, offset + GRAM), (byte) =>
        Number(isAlphanumeric(byte)),
      ) as [number, number, number];
      // `"a"` is rarer than `a",`, and `1:2` than `:12`.
      return 2 * (first + second + third) + Number(first === third);
    };
    let best = bytes.length - GRAM - 1;
    for (let offset = best - 1; offset >= 0; offset--) if (worth(offset) > worth(best)) best = offset;
    for (const offset of [best, best + 1]) this.grams.add(bytes.readInt32LE(offset), pattern, offset, true);
  }

  #addSpelling(spelling: Spelling, label: string, crowd: number): void {
    const pattern = createPattern(spelling, label, undefined);
    const { bytes } = spelling;
    this.#addGrams(pattern, crowd);
    if (bytes.length === GRAM) this.#addEnding(pattern, pattern.isWord ? BREAKS : BYTES);
    else if (bytes.length === SHORT_PATTERN && spelling.form === "plain") this.#addEnding(pattern, BREAKS);
    if (spelling.form !== "plain") return;
    for (let length = 1; length <= GRAM; length++) this.openings.add(bytes.toString("latin1", 0, length));
  }

  addShape(shape: Shape): void {
    for (const anchor of shape.anchors) {
      const bytes = Buffer.from(anchor);
      const pattern = createPattern({ bytes, form: "shape", least: bytes.length, isWord: false }, shape.label, shape);
      const last = bytes.length - GRAM;
      const add = (offset: number): void => this.grams.add(bytes.readInt32LE(offset), pattern, offset, true);
      if (last < 0) {
        this.#addOpening(pattern);
        this.#addEnding(pattern, TOKEN_BYTES);
      } else if (/^[a-z]{4}$/.test(anchor)) {
        // Without its first letter it may be a common word, as `api` is.
        add(0);
        this.#addOpening(pattern);
      } else if (last === 0 || /[=:~]$/.test(anchor)) {
        // Words are common, but seldom with the `=` that closes an anchor.
        add(last);
        this.#addEnding(pattern, TOKEN_BYTES);
      } else {
        // Nor across a joint in its middle.
        const middle = Math.min(last - 1, Math.max(0, anchor.search(/[_-]./) - 2));
        add(middle);
        add(middle + 1);
      }
    }
  }

  /** At an odd position, the first bytes of a pattern are seen only together with the byte before them. */
  #addOpening(pattern: Pattern): void {
    const opening = pattern.bytes.readUIntLE(0, 3);
    for (const byte of BYTES) this.grams.add(byte | (opening << 8), pattern, -1, true);
  }

  /** Likewise, its last bytes are seen only together with the byte after them. */
  #addEnding(pattern: Pattern, followers: readonly number[]): void {
    const offset = pattern.bytes.length - 3;
    const ending = pattern.bytes.readUIntLE(offset, 3);
    for (const byte of followers) this.grams.add(ending | (byte << 24), pattern, offset, true);
  }

  /** At each alignment one gram is added however crowded it is, so that a whole pattern is never missed. */
  #addGrams(pattern: Pattern, crowd: number): void {
    const { bytes } = pattern;
    const last = bytes.length - GRAM;
    const stride = bytes.length < LONG_PATTERN ? 2 : 4;
    const add = (offset: number): void => this.grams.add(bytes.readInt32LE(offset), pattern, offset, stride === 2);
    const crowdAt = (offset: number, most: number): number => this.grams.count(bytes.readInt32LE(offset), most);
    const anchored = new Set<number>();
    for (let offset = 0; offset <= last; offset++) {
      if (crowdAt(offset, crowd) === crowd) continue;
      add(offset);
      if (anchored.size < stride) anchored.add(offset % stride);
    }
    for (let alignment = 0; alignment < stride && alignment <= last; alignment++) {
      if (anchored.has(alignment)) continue;
      let rarest = alignment;
      for (let offset = alignment + stride; offset <= last; offset += stride) {
        if (crowdAt(offset, THRONG) < crowdAt(rarest, THRONG)) rarest = offset;
      }
      add(rarest);
    }
  }
}

function createPattern(spelling: Spelling, label: string, shape: Shape | undefined): Pattern {
  const { bytes, form, least, isWord, sharedEdges, notation } = spelling;
  return {
    bytes,
    form,
    least,
    isWord,
    sharedEdges,
    notation,
    label,
    shape,
    seenIn: 0,
    seenAt: 0,
    seenUntil: 0,
    seenDiagonal: 0,
  };
}
