import type { View } from "../decode/view.ts";
import type { Pattern } from "../search/anchors.ts";
import { isInsideMarker, startsToken } from "../search/boundaries.ts";
import { standsAt } from "../search/continuation.ts";
import { notePending, type Outcome } from "../search/outcome.ts";
import { isInsideData } from "./harmless.ts";
import type { Shape } from "./shape.ts";

/** An anchor further from the end of a stream than this holds nothing back. */
const LONGEST_UNFINISHED = 8192;
/** Far more than any credential. An expression runs out of stack on a token of several megabytes. */
const LONGEST_READING = 2 * 1024 * 1024;

/** Returns whether the anchor stands at that position, whatever follows it. */
export function matchShape(view: View, anchor: Pattern, shape: Shape, at: number, outcome: Outcome): boolean {
  const { bytes } = anchor;
  const anchorEnd = at + bytes.length;
  if (shape.isRuledOut?.(view, anchorEnd)) return false;
  if (!standsAt(view, bytes, at)) return false;
  if (anchor.seenIn === view.serial && at < anchor.seenUntil) return true;
  if (shape.opensToken && (!startsToken(view, at) || isInsideData(view, at))) return false;

  const reading = shape.read(view.string.slice(0, at + LONGEST_READING), at, anchorEnd);
  if (reading) {
    anchor.seenIn = view.serial;
    anchor.seenUntil = reading.end;
    for (const { start, end } of reading.secrets) {
      if (isInsideMarker(view, start, end)) continue;
      // An escape may have cut it short.
      outcome.clues.push(end - 1);
      outcome.hits.push({ start, end, label: shape.label, layers: [], isShape: true });
    }
  }
  if (outcome.isOpen && view.length - at < LONGEST_UNFINISHED) {
    shape.unfinished.lastIndex = reading?.end ?? anchorEnd;
    if (shape.unfinished.test(view.string)) notePending(outcome, reading?.secrets.at(-1)?.end ?? at);
  }
  return true;
}
