import type { View } from "../decode/view.ts";
import { FILTER_SHIFT, filters, type GramTable, HALFWAY_FILTER_SHIFT, HASH_FACTOR } from "./gram-table.ts";
import { buildPairTables, CHAIN_STARTS, NO_ESCAPE, NO_SEPARATOR, NUMBER_LIST, SIGNS } from "./signs.ts";

/** Fills `stops` with pairs of a position and the signs seen there, and returns how many numbers that is. */
type Sieve = (view: View, stops: Int32Array) => number;

/** Beside the signs: the word may be a gram of a pattern, or the four bytes from its middle on may be. */
export const EARLY_GRAM = 1;
export const LATE_GRAM = 2;

let sieve: Sieve | undefined;
let stops = new Int32Array(0);

/** The places in a view that are worth a look. They are overwritten by the next call. */
export function sift(view: View, grams: GramTable<unknown>): { stops: Int32Array; count: number } {
  sieve ??= createSieve();
  if (stops.length < view.length / 2 + 4) stops = new Int32Array(view.length + 1024);
  view.pad();
  grams.prepareFilters(view.length);
  const count = sieve(view, stops);
  return { stops, count };
}

/**
 * The one loop that reads every byte, a word at a time. It calls nothing and seldom branches.
 * V8 compiles a closure's constants into its code, but not those of a bundled module, so they are copied here.
 */
function createSieve(): Sieve {
  const { front, back } = buildPairTables();
  const { aligned: filter, halfway: halfwayFilter } = filters;
  const [factor, shift, halfwayShift] = [HASH_FACTOR, FILTER_SHIFT, HALFWAY_FILTER_SHIFT];
  const [starts, wanted, noEscape] = [CHAIN_STARTS, SIGNS, NO_ESCAPE];

  const [noSeparator, notNumberList] = [NO_SEPARATOR, ~(2 * NUMBER_LIST - 1)];

  return (view, stops) => {
    const { words } = view;

    // The mask tells the compiler that this is a small integer.
    const length = view.length & 0xfffffff;
    let count = 0;
    let chains = 0;
    for (let at = 0; at < length; at += 4) {
      const word = words.getInt32(at, true);
      const earlyHash = Math.imul(word, factor);
      const lateHash = Math.imul(words.getInt32(at + 2, true), factor);
      const earlyBits = filter[earlyHash >>> shift] as number;
      const lateBits = halfwayFilter[lateHash >>> halfwayShift] as number;
      const before = chains;
      chains = ((before << 1) | starts) & (front[word & 0xffff] as number) & (back[word >>> 16] as number);
      let signs = (chains ^ noEscape) & wanted;
      if ((signs | earlyBits | lateBits) === 0) continue;

      // A long id is made of the characters of a list too.
      if ((chains | before) & noSeparator) {
        chains &= notNumberList;
        signs &= notNumberList;
      }
      signs |= ((earlyBits >> ((earlyHash >> 8) & 7)) & 1) * EARLY_GRAM;
      signs |= ((lateBits >> ((lateHash >> 8) & 7)) & 1) * LATE_GRAM;
      stops[count] = at;
      stops[count + 1] = signs;
      count += signs === 0 ? 0 : 2;
    }
    return count;
  };
}
