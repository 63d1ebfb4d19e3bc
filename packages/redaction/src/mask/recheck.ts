import { type Range, surroundings, View } from "../decode/view.ts";
import type { Anchors } from "../search/anchors.ts";
import type { Hit } from "../search/outcome.ts";
import { search } from "../search/search.ts";
import { type Mask, masksOf } from "./masks.ts";

/** How far from a mask it can change what is found. */
const REACH = 1024;
const CONTEXT = 1024;
const MOST_ROUNDS = 4;

const masked = new View();

/**
 * One secret can hide where the next one starts or ends, or pass for a part of its encoding, until it is masked.
 * So the text around the masks is searched as it will be written, until it is clean.
 */
export function masksUntilClean(anchors: Anchors, view: View, firstHits: Hit[]): Mask[] {
  let hits = firstHits;
  let masks = masksOf(view, hits);
  let fresh = new Set(hits);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const changed = surroundings(view, hits, REACH).filter(({ members }) => members.some((hit) => fresh.has(hit)));
    fresh = new Set(changed.flatMap((near) => hitsOnceMasked(anchors, view, masks, near)));
    if (fresh.size === 0) break;
    hits = [...hits, ...fresh];
    masks = masksOf(view, hits);
  }
  return masks;
}

function hitsOnceMasked(anchors: Anchors, view: View, masks: readonly Mask[], near: Range): Hit[] {
  // Rounded down, so that the sweep meets the same words as before.
  const from = Math.max(0, near.start - CONTEXT) & ~3;
  const to = Math.min(view.length, near.end + CONTEXT);
  const inside = masks.filter(({ start, end }) => end > from && start < to);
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
    .filter(({ start, end }) => start < near.end && end > near.start);
}
