import { ESCAPE, LINE_FEED } from "../chars.ts";
import { cellEndFrom, endsInPiece, numbersStart } from "../decode/cells.ts";
import type { EscapeList } from "../decode/escape-list.ts";
import { escapeEnd } from "../decode/escapes.ts";
import { View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import { standsAt } from "./continuation.ts";
import { EARLY_GRAM, LATE_GRAM, sift } from "./sieve.ts";
import { LIST, NO_CELL_END, NO_ESCAPE, PACKED } from "./signs.ts";

/** Two of these together are enough for any sign to show. */
const MARGIN = 10;
/** No text holds it, and it rules no shape out. */
const DIVIDER = 0x01;
const excerpts = new View();
/** Pairs of an excerpt's first escape, and where the excerpt ends. */
let contents = new Int32Array(0);

/**
 * Suspects the escapes whose decoding brings anything to light. Logs are full of colour codes and `\n`, so a few bytes
 * around each are decoded into one view, which is sifted once.
 */
export function triage(view: View, escapes: EscapeList, { grams }: Anchors): void {
  const contentsLength = takeExcerpts(view, escapes);
  const { stops, count } = sift(excerpts, grams);
  let excerpt = 0;
  for (let index = 0; index < count; index += 2) {
    const at = stops[index] as number;
    if (!isTelling(at, stops[index + 1] as number, grams)) continue;
    while ((contents[excerpt + 1] as number) <= at) excerpt += 2;
    escapes.suspect(contents[excerpt] as number);
    // A word can reach from one excerpt into the next.
    const isShared = (contents[excerpt + 1] as number) < at + 4 && excerpt + 2 < contentsLength;
    if (isShared) escapes.suspect(contents[excerpt + 2] as number);
  }
}

/** Returns how many numbers it has put in `contents`. */
function takeExcerpts(view: View, escapes: EscapeList): number {
  const { count } = escapes;
  excerpts.reset(view.length + count, false);
  if (contents.length < 2 * count) contents = new Int32Array(4 * count);
  let length = 0;
  for (let index = 0; index < count;) {
    contents[length++] = index;
    let copied = Math.max(0, escapes.start(index) - MARGIN);
    do {
      excerpts.copy(view, copied, escapes.start(index));
      copied = escapes.decode(index++, excerpts);
    } while (index < count && escapes.start(index) <= copied + 2 * MARGIN);
    excerpts.copy(view, copied, Math.min(copied + MARGIN, view.length));
    excerpts.put(DIVIDER, 0, 0);
    contents[length++] = excerpts.length;
  }
  return length;
}

function isTelling(at: number, signs: number, grams: Anchors["grams"]): boolean {
  if (signs & (PACKED | LIST)) return true;
  if (signs & NO_CELL_END && endsNarrowRow(cellEndFrom(excerpts, at))) return true;
  if (signs & EARLY_GRAM && holdsGram(at, grams)) return true;
  if (signs & LATE_GRAM && holdsGram(at + 2, grams)) return true;
  return (signs & NO_ESCAPE) !== 0 && holdsEscape(at);
}

/** The rows of a narrow column with escaped line feeds share one excerpt. */
function endsNarrowRow(end: number): boolean {
  return endsInPiece(excerpts, end) && excerpts.at(numbersStart(excerpts, end) - 1) === LINE_FEED;
}

function holdsGram(at: number, grams: Anchors["grams"]): boolean {
  for (let entry = grams.first(excerpts.words.getInt32(at, true)); entry !== 0; entry = grams.next(entry)) {
    if (at % 4 !== 0 && !grams.isHalfwayToo(entry)) continue;
    const { bytes, shape } = grams.owner(entry);
    const start = at - grams.offset(entry);
    const isHarmless = shape?.isRuledOut?.(excerpts, start + bytes.length) && standsAt(excerpts, bytes, start);
    if (!isHarmless) return true;
  }
  return false;
}

/** A long colour code may be cut off by the margin, so its first byte is enough. */
function holdsEscape(word: number): boolean {
  for (let at = word; at < word + 4; at++) {
    if (excerpts.at(at) === ESCAPE || escapeEnd(excerpts, at) > 0) return true;
  }
  return false;
}
