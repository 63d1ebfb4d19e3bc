import type { View } from "../decode/view.ts";
import { HALFWAY_FACTOR, HASH_FACTOR } from "./gram-filter.ts";
import { filter, type GramTable } from "./gram-table.ts";
import {
  buildPairTables,
  CHAIN_STARTS,
  LIST_TO_CELL_END,
  NO_CELL_END,
  NO_ESCAPE,
  NO_SEPARATOR,
  NUMBER_LIST,
  SHORT_HEX_TEXT,
  SIGNS,
} from "./signs.ts";

/** Fills `stops` with pairs of a position and the signs seen there, and returns how many numbers that is. */
type Sieve = (view: View, stops: Int32Array) => number;

/** Beside the signs: the word may be a gram of a pattern, or the four bytes from its middle on may be. */
export const EARLY_GRAM = 1;
export const LATE_GRAM = 2;

let sieve: Sieve | undefined;
let stops = new Int32Array(0);

/** The places in a view that are worth a look. They are overwritten by the next call. */
export function sift(view: View, grams: GramTable<{ bytes: Uint8Array }>): { stops: Int32Array; count: number } {
  sieve ??= createSieve();
  if (stops.length < view.length / 2 + 4) stops = new Int32Array(view.length + 1024);
  view.pad();
  grams.prepareFilter(view.length);
  const count = sieve(view, stops);
  return { stops, count };
}

/**
 * The one loop that reads every byte, a word at a time. It calls nothing and seldom branches.
 * V8 compiles a closure's constants into its code, but not those of a bundled module, so they are copied here.
 */
function createSieve(): Sieve {
  const { front, back } = buildPairTables();
  const { words: unset, bitsByPair } = filter;
  const [earlyFactor, lateFactor, early, late] = [HASH_FACTOR, HALFWAY_FACTOR, EARLY_GRAM, LATE_GRAM];
  const [starts, wanted, absences] = [CHAIN_STARTS, SIGNS, NO_ESCAPE | NO_CELL_END];
  const [noSeparator, mayBeHexText, toCellEnd] = [NO_SEPARATOR, SHORT_HEX_TEXT, LIST_TO_CELL_END];
  const [notList, notListChain] = [~NUMBER_LIST, ~(2 * NUMBER_LIST - 1)];

  return (view, stops) => {
    const { words } = view;
    // The masks tell the compiler that these are small integers.
    const shift = filter.shift & 31;
    const length = view.length & 0xfffffff;
    let count = 0;
    let chains = 0;
    let before = 0;
    for (let at = 0; at < length; at += 4) {
      const word = words.getInt32(at, true);
      const lastPair = word >>> 16;
      const earlier = before;
      before = chains;
      chains = ((before << 1) | starts) & (front[word & 0xffff] as number) & (back[lastPair] as number);
      let signs = (chains ^ absences) & (wanted | (before << toCellEnd));
      const bits = bitsByPair[lastPair] as number;
      const earlyUnset = unset[Math.imul(word, earlyFactor) >>> shift] as number;
      if ((earlyUnset & bits) === 0) signs |= early;
      const lateUnset = unset[Math.imul(words.getInt32(at + 2, true), lateFactor) >>> shift] as number;
      if ((lateUnset & bits) === 0) signs |= late;
      if (signs === 0) continue;

      // A long id is made of the characters of a list too.
      if ((chains | earlier) & before & noSeparator) {
        if (!((chains | before) & mayBeHexText)) chains &= notListChain;
        signs &= notList;
        if (signs === 0) continue;
      }
      stops[count] = at;
      stops[count + 1] = signs;
      count += 2;
    }
    return count;
  };
}
