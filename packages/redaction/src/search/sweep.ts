import { isAlphanumeric } from "../chars.ts";
import type { EscapeList } from "../decode/escape-list.ts";
import type { List } from "../decode/list-runs.ts";
import { GLANCE } from "../decode/unescape.ts";
import type { View } from "../decode/view.ts";
import { matchShape } from "../shapes/match.ts";
import type { Anchors } from "./anchors.ts";
import { standsAt } from "./continuation.ts";
import { follow } from "./follow.ts";
import type { Outcome } from "./outcome.ts";
import { EARLY_GRAM, LATE_GRAM, sift } from "./sieve.ts";
import { DASHED_HEX, LIST, NO_CELL_END, NO_ESCAPE, PACKED } from "./signs.ts";

const FOUR_SPACES = 0x20202020;

/** How far from the end of an open view a short piece of a secret may still be continued. */
const OPEN_TAIL = 640;

/** How far from a shape's anchor an escape may hide the rest of it. */
const SHAPE_REACH = 64;

/** The places in a view that a decoder should look at. */
export interface Leads {
  packed: number[];
  /** The signs seen at each place in `packed`. */
  packedSigns: number[];
  lists: number[];
  /** The lists that a telltale gave away. */
  knownLists: List[];
  /** Where a line or a table's cell ends in numbers. */
  cellEnds: number[];
}

/** Follows each anchor in a view as it stands, and collects the leads and the escapes. */
export function sweep(view: View, anchors: Anchors, escapes: EscapeList, outcome: Outcome): Leads {
  const { stops, count } = sift(view, anchors.grams);
  const leads: Leads = { packed: [], packedSigns: [], lists: [], knownLists: [], cellEnds: [] };
  escapes.clear();
  for (let index = 0; index < count; index += 2) {
    const at = stops[index] as number;
    const signs = stops[index + 1] as number;
    if (signs & NO_ESCAPE) escapes.collect(view, at);
    if (signs === NO_ESCAPE) continue;

    // A branch for each of the two would be mispredicted half of the time.
    for (let grams = signs & (EARLY_GRAM | LATE_GRAM); grams !== 0; grams &= grams - 1) {
      const gramAt = at + 2 - 2 * (grams & EARLY_GRAM);
      if (visit(view, anchors, gramAt, outcome, leads)) escapes.suspectNear(at, SHAPE_REACH);
    }
    if (signs & LIST && !isPadding(view, at)) {
      leads.lists.push(at);
      escapes.suspectNear(at, GLANCE);
    }
    if (signs & (NO_CELL_END | DASHED_HEX)) leads.cellEnds.push(at);
    if (signs & PACKED) {
      leads.packed.push(at - 8);
      leads.packedSigns.push(signs);
      escapes.suspectNear(at - 8, GLANCE);
    }
  }
  if (view.isInShortPieces) visitEach(view, anchors, 0, outcome, leads);
  if (outcome.isOpen) sweepOpenTail(view, anchors, outcome, leads);
  return leads;
}

/** Spaces are list-like too. The first few may close a short list. */
function isPadding({ words }: View, at: number): boolean {
  return words.getInt32(at, true) === FOUR_SPACES && words.getInt32(Math.max(0, at - 8), true) === FOUR_SPACES;
}

/** A piece too short to hold an aligned gram matters only while more input can complete it. */
function sweepOpenTail(view: View, anchors: Anchors, outcome: Outcome, leads: Leads): void {
  const tail: Outcome = { ...outcome, hits: [], clues: [] };
  view.forget();
  visitEach(view, anchors, Math.max(0, view.length - OPEN_TAIL), tail, leads);
  outcome.pendingFrom = tail.pendingFrom;
}

function visitEach(view: View, anchors: Anchors, from: number, outcome: Outcome, leads: Leads): void {
  for (let at = from; at < view.length; at++) visit(view, anchors, at, outcome, leads, true);
}

/** Returns whether a shape's anchor is there. */
function visit(
  view: View,
  { grams }: Anchors,
  at: number,
  outcome: Outcome,
  leads: Leads,
  isAnyPosition = false,
): boolean {
  const before = view.at(at - 1);
  const after = view.at(at + 4);
  const isInsideWord = isAlphanumeric(before) && isAlphanumeric(after);
  let isAnchor = false;
  for (let entry = grams.first(view.words.getInt32(at, true)); entry !== 0; entry = grams.next(entry)) {
    // The filter may let any gram through, and the outcome must not depend on that.
    if (at % 4 !== 0 && !isAnyPosition && !grams.isHalfwayToo(entry)) continue;
    // Four bytes in the middle of a word are chance.
    if (isInsideWord && grams.differsAround(entry, before, after)) continue;
    const pattern = grams.owner(entry);
    const offset = grams.offset(entry);
    const { bytes, shape, notation } = pattern;
    const start = at - offset;
    if (shape) isAnchor = matchShape(view, pattern, shape, start, outcome) || isAnchor;
    else if (!notation) follow(view, pattern, at, offset, outcome);
    else if (standsAt(view, bytes, start)) leads.knownLists.push({ start, end: start + bytes.length, notation });
  }
  return isAnchor;
}
