import { ESCAPE, isAlphanumeric, LINE_FEED, SPACE } from "../chars.ts";
import { lineBreakFrom, pastSharedPrefix } from "../decode/rows.ts";
import type { Range, View } from "../decode/view.ts";
import type { Pattern } from "./anchors.ts";

/** This many bytes of a secret in a row are not chance. */
export const SURE_PIECE = 8;
const LIKELY_PIECE = 4;
const LONGEST_GAP = 320;
/** Server-sent events put a blank line and an `event:` line between two pieces of text. */
const MOST_LINE_BREAKS = 3;

/** Nothing but white space, punctuation, borders, tags, and colour codes whose escape was lost or written `^[`. */
const BARE = /^(?:[^A-Za-z0-9<]|<[^<>]*>|(?<=\[)\d[\d;]*m)+$/;
/** The words of the line go on, so the piece before this was not cut by a wrap. */
const RUNS_ON = /^[ ._/-]?[A-Za-z0-9]/;
/** The end of one line or table cell, and the prefix of the next line. */
const ONE_WRAP = /^(?:[^A-Za-z0-9\n]*| *(?:\||\xe2[\x94\x95])[^\n]*)\n[^\n]*$/;
const ENDS_AT_COLUMN = /(?:(?:\||\xe2[\x94\x95].) ?| {2})$/;

/** How many bytes of a view and a pattern are the same, walking from the given positions. */
export function agreement(view: View, at: number, pattern: Buffer, index: number, step: 1 | -1): number {
  const { bytes } = view;
  const most = step === 1 ? Math.min(view.length - at, pattern.length - index) : Math.min(at, index) + 1;
  let count = 0;
  while (count < most && bytes[at + count * step] === pattern[index + count * step]) count++;
  return count;
}

export function standsAt(view: View, pattern: Buffer, at: number): boolean {
  return view.at(at) === pattern[0] && agreement(view, at, pattern, 0, 1) === pattern.length;
}

/**
 * The piece in which a pattern goes on from `index`, beyond a gap that opens at `edge`: a line wrap with its prefix,
 * the rest of a table row, markup, or the envelope between two streamed events.
 */
export function findContinuation(
  view: View,
  edge: number,
  pattern: Pattern,
  index: number,
  step: 1 | -1,
): Range | undefined {
  const wanted = pattern.bytes[index];
  const remaining = step === 1 ? pattern.bytes.length - index : index + 1;
  const most = Math.min(LONGEST_GAP, step === 1 ? view.length - edge : edge + 1);
  let best: Range | undefined;
  let bestScore = 0;
  let lineBreaks = 0;
  for (let distance = 0; distance < most; distance++) {
    const at = edge + distance * step;
    const byte = view.bytes[at];
    if (byte === LINE_FEED && ++lineBreaks > MOST_LINE_BREAKS) break;
    if (byte !== wanted) continue;
    const length = agreement(view, at, pattern.bytes, index, step);
    const sharedDigits = Number(
      length === remaining && pattern.sharedEdges?.[step === 1 ? "after" : "before"] === true,
    );
    const beyond = view.at(at + (length + sharedDigits) * step);
    const isWhole = !isAlphanumeric(beyond) || !isAlphanumeric(view.at(at + length * step));
    const score = 3 * length + Number(isWhole) + Number(beyond < SPACE);
    if (score <= bestScore || (length < SURE_PIECE && isAlphanumeric(view.at(at - step)))) continue;
    if (length < LIKELY_PIECE && length < remaining && !isWhole) continue;
    const gap = step === 1 ? view.string.slice(edge, at) : view.string.slice(at + 1, edge + 1);
    const isAccepted =
      length >= LIKELY_PIECE
        ? isGap(gap, length)
        : isGapBeforeScrap(gap, {
            isLast: length === remaining,
            isWhole,
            isTelling: length > 1 || pattern.form !== "plain",
          });
    if (!isAccepted || (length < LIKELY_PIECE && isInFrame(view, at))) continue;
    best = step === 1 ? { start: at, end: at + length } : { start: at - length + 1, end: at + 1 };
    bestScore = score;
    if (length >= 2 * SURE_PIECE) break;
  }
  return best;
}

/** Whether input that has not arrived yet could continue a piece that stops at `edge`. */
export function mayContinueLater(view: View, edge: number): boolean {
  if (view.length - edge > LONGEST_GAP) return false;
  const rest = view.string.slice(edge);
  return !RUNS_ON.test(rest) && rest.split(/\n\s*/).length <= 2;
}

/** A line's prefix and a colour code hold letters and digits that a scrap can equal by chance. */
function isInFrame(view: View, at: number): boolean {
  if (view.at(at - 2) === ESCAPE && view.string[at - 1] === "[") return true;
  const row = lineBreakFrom(view, at, -1) + 1;
  return row > 1 && at < pastSharedPrefix(view, lineBreakFrom(view, row - 2, -1, true) + 1, row - 1, row);
}

function isGap(gap: string, pieceLength: number): boolean {
  return BARE.test(gap) || (/[\r\n]/.test(gap) && (pieceLength >= SURE_PIECE || !RUNS_ON.test(gap)));
}

/** One to three bytes turn up anywhere, so the layout has to speak for them. */
function isGapBeforeScrap(gap: string, scrap: { isLast: boolean; isWhole: boolean; isTelling: boolean }): boolean {
  const { isLast, isWhole, isTelling } = scrap;
  if (BARE.test(gap)) return /[\r\n<]/.test(gap) ? isWhole || isTelling : isLast && isWhole && gap.length === 1;
  return isLast && ONE_WRAP.test(gap) && (isWhole || (isTelling && ENDS_AT_COLUMN.test(gap)));
}
