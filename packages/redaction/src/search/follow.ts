import { BACKSLASH, byteClass, isAlphanumeric, isBase64, SPACE } from "../chars.ts";
import type { Range, View } from "../decode/view.ts";
import type { Pattern } from "./anchors.ts";
import { endsWord, isInsideMarker, startsWord } from "./boundaries.ts";
import { agreement, findContinuation, mayContinueLater, SURE_PIECE } from "./continuation.ts";
import { notePending, type Outcome } from "./outcome.ts";

/** A stream may let this many bytes of a secret through before it knows what they are. */
const HARMLESS = 4;
/** Near the end of a piece that was followed, another alignment of a repetitive secret may reach further. */
const RECHECK = 32;

const isJoiner = byteClass(/[ ._/-]/);
const isPadding = byteClass(/[\s|\xe2]/);
/** Next to a cut, such a byte more likely belongs to the JSON or XML around the secret than to the secret. */
const isSyntax = byteClass(/[\s"\\<>&]/);

/** The pieces of one occurrence, on one side of its anchor. */
interface Trail {
  pieces: Range[];
  /** How many bytes of the pattern they cover. */
  covered: number;
  /** The first position past the outermost piece. */
  edge: number;
  reachesEnd: boolean;
}

/** Grows an anchor into an occurrence, in both directions and over whatever interrupts it. */
export function follow(view: View, pattern: Pattern, at: number, offset: number, outcome: Outcome): void {
  const diagonal = at - offset;
  const isSeen = pattern.seenIn === view.serial && at < pattern.seenUntil;
  if (isSeen && (diagonal === pattern.seenDiagonal || (at > pattern.seenAt && at + RECHECK < pattern.seenUntil)))
    return;

  const { bytes, least } = pattern;
  const start = at - agreement(view, at - 1, bytes, offset - 1, -1);
  const end = at + agreement(view, at, bytes, offset, 1);
  if (end - start < SURE_PIECE && !isCutCleanly(view, bytes, start, end, diagonal)) return;
  pattern.seenIn = view.serial;
  pattern.seenAt = at;
  pattern.seenUntil = end;
  pattern.seenDiagonal = diagonal;

  const before = trail(view, pattern, start - 1, start - 1 - diagonal, -1);
  const after = trail(view, pattern, end, end - diagonal, 1);
  const covered = before.covered + (end - start) + after.covered;
  const isMatch = covered >= least && (!pattern.isWord || (startsWord(view, start) && endsWord(view, end)));
  if (isMatch)
    report(view, pattern, [...before.pieces.reverse(), { start, end }, ...after.pieces], [before, after], outcome);
  // Of a short secret that a wrap cuts in two, half may be all there is to see.
  const isClue = covered >= Math.min(SURE_PIECE, bytes.length / 2) && covered < bytes.length && !pattern.isWord;
  if (isClue) outcome.clues.push(start);

  if (outcome.isOpen && covered > HARMLESS && !after.reachesEnd && mayContinueLater(view, after.edge)) {
    const first = before.edge + 1;
    notePending(outcome, isMatch ? Math.max(first, view.string.lastIndexOf("\n") + 1) : first);
  }
}

/** A short piece is usually chance, unless each of its ends is an end of the pattern or could be a break. */
function isCutCleanly(view: View, bytes: Buffer, start: number, end: number, diagonal: number): boolean {
  const opens = start === diagonal;
  if (!opens && isAlphanumeric(view.at(start - 1))) return false;
  if (end - diagonal === bytes.length) return true;
  const next = view.at(end);
  if (isJoiner(next) && isAlphanumeric(view.at(end + 1))) return agreement(view, end + 1, bytes, end - diagonal, 1) > 1;
  return opens || end - start > HARMLESS ? !isAlphanumeric(next) : isPadding(next);
}

/** It stops once there is proof enough. What lies beyond has anchors of its own. */
function trail(view: View, pattern: Pattern, from: number, fromIndex: number, step: 1 | -1): Trail {
  const { bytes } = pattern;
  const pieces: Range[] = [];
  const enough = pattern.isWord ? 0 : 2 * pattern.least;
  const isInside = (index: number): boolean => index >= 0 && index < bytes.length;
  let edge = from;
  let index = fromIndex;
  while (isInside(index) && Math.abs(index - fromIndex) < enough) {
    // Wrapping swallows the white space that it breaks at.
    let resumed = index;
    while (isInside(resumed + step) && (bytes[resumed] as number) <= SPACE) resumed += step;
    const piece = findContinuation(view, edge, pattern, resumed, step);
    if (!piece) break;
    pieces.push(piece);
    index = resumed + step * (piece.end - piece.start);
    edge = step === 1 ? piece.end : piece.start - 1;
  }
  return { pieces, covered: Math.abs(index - fromIndex), edge, reachesEnd: !isInside(index) };
}

function report(
  view: View,
  pattern: Pattern,
  pieces: Range[],
  [before, after]: [Trail, Trail],
  outcome: Outcome,
): void {
  const { label, form, sharedEdges } = pattern;
  for (const [index, piece] of pieces.entries()) {
    let { start, end } = piece;
    if (index > 0 || !before.reachesEnd) start = pastSyntax(view, start, end);
    else if (sharedEdges?.before && isBase64(view.at(start - 1))) start--;
    if (index < pieces.length - 1 || !after.reachesEnd) while (start < end && isSyntax(view.at(end - 1))) end--;
    else if (sharedEdges?.after && isBase64(view.at(end))) end++;
    if (start === end || isInsideMarker(view, start, end)) continue;
    outcome.hits.push({ start, end, label, layers: form === "plain" ? [] : [form], isShape: false });
  }
}

/** Also steps over the `n` of a `\n` that happened to agree with the secret. */
function pastSyntax(view: View, from: number, end: number): number {
  let at = view.at(from - 1) === BACKSLASH ? from + 1 : from;
  while (at < end && isSyntax(view.at(at))) at++;
  return at;
}
