import { isAlphanumeric } from "../chars.ts";
import type { View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import type { Hit, Outcome } from "./outcome.ts";
import { search } from "./search.ts";

const BLANK = 0x01;
const REACH = 320;
const MOST_ROUNDS = 3;

/**
 * A secret that touches other letters can hide where a second one starts or ends, until it is masked.
 * So such hits are blanked out, and the text around them is searched again.
 */
export function searchUntilClean(
  anchors: Anchors,
  input: string | Uint8Array,
  isOpen: boolean,
): { view: View; outcome: Outcome } {
  const first = search(anchors, input, isOpen);
  const { view, outcome } = first;
  let fresh = outcome.hits;
  if (!fresh.some((hit) => touchesLetters(view, hit))) return first;

  const blanked = Buffer.from(view.bytes.subarray(0, view.length));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { start, end } of fresh) blanked.fill(BLANK, start, end);
    view.load(blanked);
    const isNear = new Uint8Array(blanked.length);
    const touching = fresh.filter((hit) => touchesLetters(view, hit));
    if (touching.length === 0) break;
    for (const { start, end } of touching) isNear.fill(1, Math.max(0, start - REACH), end + REACH);
    const isNew = ({ start, end }: Hit): boolean =>
      (isNear[start] === 1 || isNear[end - 1] === 1) && !blanked.subarray(start, end).includes(BLANK);
    fresh = search(anchors, blanked, false).outcome.hits.filter(isNew);
    outcome.hits = outcome.hits.concat(fresh);
  }
  return { view: view.load(input), outcome };
}

function touchesLetters(view: View, { start, end }: Hit): boolean {
  return isAlphanumeric(view.at(start - 1)) || isAlphanumeric(view.at(end));
}
