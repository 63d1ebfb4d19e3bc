import { surroundings } from "../decode/surroundings.ts";
import { type Range, View } from "../decode/view.ts";
import type { Anchors } from "../search/anchors.ts";
import type { Hit } from "../search/outcome.ts";
import { search } from "../search/search.ts";
import { type Mask, masksOf } from "./masks.ts";

/** How far from a mask it can change what is found. */
const REACH = 1792;
/** Nearer than this to where a stretch was cut off, half a word could pass for a whole one. */
const CONTEXT = 256;
const MOST_ROUNDS = 4;

const masked = new View();

/**
 * One secret can hide where the next one starts or ends, or pass for a part of its encoding, until it is masked.
 * So the text around the masks is searched as it will be written, until it is clean.
 */
export function masksUntilClean(anchors: Anchors, view: View, firstHits: Hit[]): Mask[] {
  let hits = firstHits;
  let masks = masksOf(view, hits);
  let changed: Range[] = surroundings(view, masks, REACH);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fresh = changed.flatMap((near) => hitsOnceMasked(anchors, view, masks, near));
    if (fresh.length === 0) break;
    hits = hits.concat(fresh);
    masks = masksOf(view, hits);
    changed = surroundings(view, masks, REACH).filter((near) => fresh.some((hit) => overlap(hit, near)));
  }
  return masks;
}

function hitsOnceMasked(anchors: Anchors, view: View, masks: readonly Mask[], near: Range): Hit[] {
  // Rounded down, so that the sweep meets the words that it met before, up to the first mask.
  const from = Math.max(0, near.start - CONTEXT) & ~3;
  const to = Math.min(view.length, near.end + CONTEXT);
  const inside = masks.filter((mask) => overlap(mask, { start: from, end: to }));
  masked.reset(inside.reduce((length, { replacement }) => length + replacement.length, to - from));
  let copied = from;
  for (const { start, end, replacement } of inside) {
    masked.copy(view, copied, start);
    masked.write(replacement, start, end);
    copied = end;
  }
  masked.copy(view, copied, to);
  return search(anchors, masked, false)
    .hits.map((hit) => ({ ...hit, start: masked.sourceOf(hit.start).start, end: masked.sourceOf(hit.end - 1).end }))
    .filter((hit) => overlap(hit, near));
}

function overlap(one: Range, other: Range): boolean {
  return one.start < other.end && one.end > other.start;
}
