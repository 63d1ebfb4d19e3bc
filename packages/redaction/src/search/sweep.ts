import { collectEscapes } from "../decode/unescape.ts";
import type { View } from "../decode/view.ts";
import { matchShape } from "../shapes/match.ts";
import type { Anchors, Pattern } from "./anchors.ts";
import { follow } from "./follow.ts";
import { type GramTable, HASH_FACTOR } from "./gram-table.ts";
import type { Outcome } from "./outcome.ts";
import * as flags from "./pair-flags.ts";

const THREE_BYTES = 0xffffff;
/** How far from the end of an open view a short piece of a secret may still be continued. */
const OPEN_TAIL = 640;

/** The places in a view that a decoder should look at. */
export interface Leads {
  escapes: number[];
  /** Pairs of a position and its BASE64_TEXT and HEX_TEXT flags. */
  packed: number[];
  lists: number[];
}

/**
 * The one loop that reads every byte, a word at a time. It follows each anchor that it meets, and collects the leads.
 * All other work is in proportion to what this finds.
 */
export function sweep(view: View, anchors: Anchors, outcome: Outcome): Leads {
  view.pad();
  const leads: Leads = { escapes: [], packed: [], lists: [] };
  const { words, length } = view;
  const { front, back } = flags.pairFlags();
  const { long, short } = anchors;
  const { filter: longFilter, filterShift: longShift } = long;
  const { filter: shortFilter, filterShift: shortShift } = short;
  let unescapedUntil = 0;
  // The flags of the three words before this one.
  let oneBack = 0;
  let twoBack = 0;
  let threeBack = 0;

  for (let at = 0; at < length; at += 4) {
    const word = words.getInt32(at, true);
    const early = word & THREE_BYTES;
    const late = words.getInt32(at + 2, true) & THREE_BYTES;
    if (mayHold(longFilter, longShift, word)) visit(view, long, word, at, outcome);
    if (mayHold(shortFilter, shortShift, early)) visit(view, short, early, at, outcome);
    if (mayHold(shortFilter, shortShift, late)) visit(view, short, late, at + 2, outcome);

    const current = (front[word & 0xffff] as number) & (back[word >>> 16] as number);
    const lastThree = current & oneBack & twoBack;
    if ((current & flags.NO_ESCAPE) === 0) {
      unescapedUntil = collectEscapes(view, Math.max(at, unescapedUntil), at + 4, leads.escapes);
    }
    if ((lastThree & (flags.BASE64_TEXT | flags.HEX_TEXT)) !== 0) leads.packed.push(at - 8, lastThree);
    if (((lastThree & threeBack & flags.LIST) | (current & flags.DASHED_HEX)) !== 0) {
      // A long id has no separators, and indentation has nothing else.
      const unbroken = ((current & oneBack) | (twoBack & threeBack)) & flags.NO_SEPARATOR;
      if ((current & flags.DASHED_HEX) !== 0 || (unbroken | (current & flags.ONLY_SEPARATORS)) === 0)
        leads.lists.push(at);
    }
    threeBack = twoBack;
    twoBack = oneBack;
    oneBack = current;
  }
  if (outcome.isOpen) sweepOpenTail(view, long, outcome);
  return leads;
}

/** A piece too short to hold an aligned word matters only while more input can complete it. */
function sweepOpenTail(view: View, table: GramTable<Pattern>, outcome: Outcome): void {
  const tail: Outcome = { ...outcome, hits: [], clues: [] };
  view.serial = -view.serial;
  for (let at = Math.max(0, view.length - OPEN_TAIL); at < view.length; at++) {
    visit(view, table, view.words.getInt32(at, true), at, tail);
  }
  outcome.pendingFrom = tail.pendingFrom;
}

function mayHold(filter: Int32Array, shift: number, gram: number): boolean {
  const bit = Math.imul(gram, HASH_FACTOR) >>> shift;
  return ((filter[bit >>> 5] as number) & (1 << bit)) !== 0;
}

function visit(view: View, table: GramTable<Pattern>, gram: number, at: number, outcome: Outcome): void {
  for (let entry = table.first(gram); entry !== 0; entry = table.next(entry)) {
    const pattern = table.owner(entry);
    const offset = table.offset(entry);
    if (pattern.shape) matchShape(view, pattern, pattern.shape, at - offset, outcome);
    else follow(view, pattern, at, offset, outcome);
  }
}
