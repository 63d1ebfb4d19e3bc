import { ESCAPE } from "../chars.ts";
import { decodeEscape, escapeEnd } from "../decode/escapes.ts";
import { FULL_MARGIN, GLANCE } from "../decode/unescape.ts";
import { View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import { EARLY_GRAM, LATE_GRAM, sift } from "./sieve.ts";
import { LIST, NO_ESCAPE, PACKED } from "./signs.ts";
import type { Leads } from "./sweep.ts";

/** Two of these together are enough for any sign to show. */
const MARGIN = 10;
const DIVIDER = 0xff;
const excerpts = new View();

/** How far after a shape's anchor an escape may hide the rest of it. */
const SHAPE_REACH = 64;

export const NOTHING = 0;
const A_GLANCE = 1;
export const A_FULL_LOOK = 2;

/** What each escape in a view needs. */
export function triage(
  view: View,
  anchors: Anchors,
  { escapes, shapes, packed, lists }: Leads,
  clues: number[],
): number[] {
  const needs = new Array<number>(escapes.length).fill(NOTHING);
  markTelling(view, escapes, anchors, needs);
  markNear(escapes, shapes, SHAPE_REACH, A_GLANCE, needs);
  markNear(escapes, packed, GLANCE, A_GLANCE, needs);
  markNear(escapes, lists, GLANCE, A_GLANCE, needs);
  if (clues.length > 0)
    markNear(
      escapes,
      clues.toSorted((a, b) => a - b),
      FULL_MARGIN,
      A_FULL_LOOK,
      needs,
    );
  return needs;
}

function markNear(
  escapes: readonly number[],
  places: readonly number[],
  reach: number,
  need: number,
  needs: number[],
): void {
  let index = 0;
  for (const place of places) {
    for (; index < escapes.length && (escapes[index] as number) <= place + reach; index++) {
      if ((escapes[index] as number) >= place - reach) needs[index] = need;
    }
  }
}

/**
 * Marks the escapes whose decoding brings anything to light. Logs are full of colour codes and `\n`, so a few bytes
 * around each are decoded into one view, which is sifted once.
 */
function markTelling(view: View, escapes: readonly number[], { grams }: Anchors, needs: number[]): void {
  excerpts.reset(view.length + escapes.length, false);
  const excerptEnds: number[] = [];
  const firstEscapes: number[] = [];
  for (let index = 0; index < escapes.length; ) {
    firstEscapes.push(index);
    let copied = Math.max(0, (escapes[index] as number) - MARGIN);
    do {
      const at = escapes[index++] as number;
      excerpts.copy(view, copied, at);
      copied = decodeEscape(view, at, excerpts);
    } while (index < escapes.length && (escapes[index] as number) <= copied + 2 * MARGIN);
    excerpts.copy(view, copied, Math.min(copied + MARGIN, view.length));
    excerpts.put(DIVIDER, 0, 0);
    excerptEnds.push(excerpts.length);
  }

  const { stops, count } = sift(excerpts, grams);
  const isGram = (at: number): boolean => grams.first(excerpts.words.getInt32(at, true)) !== 0;
  const isHalfwayGram = (at: number): boolean => {
    let entry = grams.first(excerpts.words.getInt32(at, true));
    while (entry !== 0 && !grams.isHalfwayToo(entry)) entry = grams.next(entry);
    return entry !== 0;
  };
  let excerpt = 0;
  for (let index = 0; index < count; index += 2) {
    const at = stops[index] as number;
    const signs = stops[index + 1] as number;
    const isTelling =
      signs & (PACKED | LIST) ||
      (signs & EARLY_GRAM && isGram(at)) ||
      (signs & LATE_GRAM && isHalfwayGram(at + 2)) ||
      (signs & NO_ESCAPE && holdsEscape(at));
    if (!isTelling) continue;
    // A word can reach from one excerpt into the next.
    while ((excerptEnds[excerpt] as number) <= at) excerpt++;
    needs[firstEscapes[excerpt] as number] = A_GLANCE;
    const isShared = (excerptEnds[excerpt] as number) < at + 4 && excerpt + 1 < firstEscapes.length;
    if (isShared) needs[firstEscapes[excerpt + 1] as number] = A_GLANCE;
  }
}

/** A long colour code may be cut off by the margin, so its first byte is enough. */
function holdsEscape(word: number): boolean {
  for (let at = word; at < word + 4; at++) {
    if (excerpts.at(at) === ESCAPE || escapeEnd(excerpts, at) > 0) return true;
  }
  return false;
}
