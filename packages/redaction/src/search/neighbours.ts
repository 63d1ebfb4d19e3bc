import type { Range, View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import type { Hit, Outcome } from "./outcome.ts";
import { search } from "./search.ts";

const BLANK = 0x01;
/** How far from a hit another one may have been hidden by it. */
const REACH = 320;
const CONTEXT = 2 * REACH;
const MOST_ROUNDS = 3;

/**
 * One secret can hide where the next one starts or ends, or pass for a part of its encoding, until it is masked.
 * So hits are blanked out, and the text around them is searched again.
 */
export function searchUntilClean(
  anchors: Anchors,
  input: string | Uint8Array,
  isOpen: boolean,
): { view: View; outcome: Outcome } {
  const first = search(anchors, input, isOpen);
  const { view, outcome } = first;
  if (outcome.hits.length === 0) return first;

  const blanked = Buffer.from(view.bytes.subarray(0, view.length));
  let fresh = outcome.hits;
  for (let round = 0; round < MOST_ROUNDS && fresh.length > 0; round++) {
    for (const { start, end } of fresh) blanked.fill(BLANK, start, end);
    fresh = surroundings(fresh).flatMap((near) => hitsNear(anchors, blanked, near));
    outcome.hits = outcome.hits.concat(fresh);
  }
  return { view: view.load(input), outcome };
}

/** The stretches within reach of the hits. */
function surroundings(hits: readonly Hit[]): Range[] {
  const stretches: Range[] = [];
  for (const { start, end } of hits.toSorted((a, b) => a.start - b.start)) {
    const last = stretches.at(-1);
    if (last && start - REACH <= last.end) last.end = Math.max(last.end, end + REACH);
    else stretches.push({ start: start - REACH, end: end + REACH });
  }
  return stretches;
}

function hitsNear(anchors: Anchors, blanked: Buffer, near: Range): Hit[] {
  // Rounded down, so that the sweep meets the same words as before.
  const from = Math.max(0, near.start - CONTEXT) & ~3;
  return search(anchors, blanked.subarray(from, near.end + CONTEXT), false)
    .outcome.hits.map((hit) => ({ ...hit, start: from + hit.start, end: from + hit.end }))
    .filter(({ start, end }) => start < near.end && end > near.start && !blanked.subarray(start, end).includes(BLANK));
}
