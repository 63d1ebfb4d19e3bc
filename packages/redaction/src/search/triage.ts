import { ESCAPE } from "../chars.ts";
import { decodeEscape, escapeEnd } from "../decode/escapes.ts";
import { View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import { EARLY_GRAM, LATE_GRAM, sift } from "./sieve.ts";
import { LIST, NO_ESCAPE, PACKED } from "./signs.ts";

/** Two of these together are enough for any sign to show. */
const MARGIN = 10;
const DIVIDER = 0xff;
const excerpts = new View();

/**
 * The indexes of the escapes whose decoding brings anything to light, in order. Logs are full of colour codes and `\n`,
 * so a few bytes around each are decoded into one view, which is sifted once.
 */
export function tellingEscapes(view: View, escapes: readonly number[], { grams }: Anchors): number[] {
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

  const telling: number[] = [];
  const { stops, count } = sift(excerpts, grams);
  const isGram = (at: number): boolean => grams.first(excerpts.words.getInt32(at, true)) !== 0;
  let excerpt = 0;
  for (let index = 0; index < count; index += 2) {
    const at = stops[index] as number;
    const signs = stops[index + 1] as number;
    const isTelling =
      signs & (PACKED | LIST) ||
      (signs & EARLY_GRAM && isGram(at)) ||
      (signs & LATE_GRAM && isGram(at + 2)) ||
      (signs & NO_ESCAPE && holdsEscape(at));
    if (!isTelling) continue;
    // A word can reach from one excerpt into the next.
    while ((excerptEnds[excerpt] as number) <= at) excerpt++;
    const reached = (excerptEnds[excerpt] as number) < at + 4 ? excerpt + 1 : excerpt;
    for (let next = excerpt; next <= reached && next < firstEscapes.length; next++) {
      if ((firstEscapes[next] as number) > (telling.at(-1) ?? -1)) telling.push(firstEscapes[next] as number);
    }
  }
  return telling;
}

/** A long colour code may be cut off by the margin, so its first byte is enough. */
function holdsEscape(word: number): boolean {
  for (let at = word; at < word + 4; at++) {
    if (excerpts.at(at) === ESCAPE || escapeEnd(excerpts, at) > 0) return true;
  }
  return false;
}
