import { View } from "./decode/view.ts";
import type { Mask } from "./mask/masks.ts";
import { masksUntilClean } from "./mask/recheck.ts";
import type { Anchors } from "./search/anchors.ts";
import { search } from "./search/search.ts";

/** Text further from a byte than this has no say in whether it is masked. */
const MARGIN = 2560;
/** Two rows: enough to tell a word from the end of one, and a prefix from text. */
const SHORT_CONTEXT = 640;
/** The exception is a shape of many rows, such as a private key, whose header may be this far back. */
const LONGEST_SHAPE = 32 * 1024;
/** With its context, a window stays under the size from which V8 makes strings ten times more slowly. */
const WINDOW = 120 * 1024;
/** A window grows to take in an endless token, up to this size. */
const LARGEST_WINDOW = 4 * 1024 * 1024;

const view = new View();

export interface Settled {
  /** The masks between `from` and `end`. The first may have begun before `from`. */
  masks: Mask[];
  end: number;
}

interface Progress extends Settled {
  shapeEnd: number;
  /** The last place of a hit or a clue. */
  lastFound: number;
}

interface Window {
  start: number;
  stop: number;
  /** What follows the window. */
  input: "flowing" | "paused" | "ended";
}

/** Searches input of any size in windows of a bounded size. */
export function findMasks(anchors: Anchors, input: string | Uint8Array): Mask[] {
  if (input.length > WINDOW) {
    const bytes = typeof input === "string" ? Buffer.from(input) : input;
    return settle(anchors, bytes, 0, "ended").masks;
  }
  const { hits } = search(anchors, view.load(input), false);
  return hits.length === 0 ? [] : masksUntilClean(anchors, view, hits);
}

/**
 * Decides on the bytes from `from` on, as far as can be done. The bytes before `from` are context only.
 * While input is `flowing`, a margin is left for the next call. When it has `paused`, only what looks unfinished is.
 */
export function settle(anchors: Anchors, bytes: Uint8Array, from: number, input: Window["input"]): Settled {
  const progress: Progress = {
    masks: [],
    end: from,
    lastFound: 0,
    shapeEnd: from > 0 ? from : Number.NEGATIVE_INFINITY,
  };
  for (let size = WINDOW; ;) {
    const decided = progress.end;
    const start = decided === from ? 0 : nextStart(progress);
    const stop = Math.min(bytes.length, decided + size);
    const isLast = stop === bytes.length;
    settleWindow(anchors, bytes, { start, stop, input: isLast ? input : "flowing" }, progress);
    if (isLast) return progress;
    size = progress.end - decided < WINDOW / 2 ? 2 * size : WINDOW;
  }
}

function settleWindow(anchors: Anchors, bytes: Uint8Array, { start, stop, input }: Window, progress: Progress): void {
  const outcome = search(anchors, view.load(bytes.subarray(start, stop)), input === "paused");
  const decided = progress.end;
  const mayGrow = input !== "ended" && stop - decided < LARGEST_WINDOW;
  let limit = input === "flowing" ? stop - MARGIN : Math.min(stop, start + outcome.pendingFrom);
  for (const mask of masksUntilClean(anchors, view, outcome.hits)) {
    mask.start += start;
    mask.end += start;
    if (mask.end <= decided || mask.start >= limit) continue;
    if (mayGrow && (mask.end > limit || mask.end === stop)) {
      limit = mask.start;
      break;
    }
    const last = progress.masks.at(-1);
    if (last && mask.start < last.end) last.end = mask.end;
    else progress.masks.push(mask);
    limit = Math.max(limit, mask.end);
    if (isShape(mask)) progress.shapeEnd = mask.end;
  }
  progress.end = Math.max(decided, limit);
  const found = [...outcome.clues, ...outcome.hits.map((hit) => hit.end)];
  progress.lastFound = start + found.reduce((last, place) => Math.max(last, place), 0);
}

/** A window sees well past what it decides. If it found nothing near there, the next needs little of its text. */
function nextStart({ end, shapeEnd, lastFound }: Progress): number {
  return lastFound > end - MARGIN ? contextStart(end, shapeEnd) : wordStart(end - SHORT_CONTEXT);
}

/** Where the context for the bytes from `position` on begins, given where the last shape before them ended. */
export function contextStart(position: number, shapeEnd: number): number {
  return wordStart(position - (position - shapeEnd < MARGIN ? LONGEST_SHAPE : MARGIN));
}

/** What the sweep sees of a very short piece depends on its place in a word, so every window keeps the input's words. */
function wordStart(position: number): number {
  return Math.max(0, position - (position % 4));
}

export function isShape(mask: Mask): boolean {
  return mask.hits.some((hit) => hit.isShape);
}
