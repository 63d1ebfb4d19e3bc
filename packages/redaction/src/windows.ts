import { type Mask, masksOf } from "./mask/masks.ts";
import type { Anchors } from "./search/anchors.ts";
import { searchUntilClean } from "./search/neighbours.ts";

/** Text further from a byte than this has no say in whether it is masked. */
const MARGIN = 2560;
/** The exception is a shape of many rows, such as a private key, whose header may be this far back. */
const LONGEST_SHAPE = 32 * 1024;
/** With its context, a window stays under the size from which V8 makes strings ten times more slowly. */
const WINDOW = 120 * 1024;
/** A window grows to take in an endless token, up to this size. */
const LARGEST_WINDOW = 4 * 1024 * 1024;

export interface Settled {
  /** The masks between `from` and `end`. The first may have begun before `from`. */
  masks: Mask[];
  end: number;
}

/** Searches input of any size in windows of a bounded size. */
export function findMasks(anchors: Anchors, input: string | Uint8Array): Mask[] {
  if (input.length > WINDOW) {
    const bytes = typeof input === "string" ? Buffer.from(input) : input;
    return settle(anchors, bytes, 0, "ended").masks;
  }
  const { view, outcome } = searchUntilClean(anchors, input, false);
  return outcome.hits.length === 0 ? [] : masksOf(view, outcome.hits);
}

/**
 * Decides on the bytes from `from` on, as far as can be done. The bytes before `from` are context only.
 * While input is `flowing`, a margin is left for the next call. When it has `paused`, only what looks unfinished is.
 */
export function settle(
  anchors: Anchors,
  bytes: Uint8Array,
  from: number,
  input: "flowing" | "paused" | "ended",
): Settled {
  const masks: Mask[] = [];
  let end = from;
  let shapeEnd = from > 0 ? from : Number.NEGATIVE_INFINITY;
  for (let size = WINDOW; ; ) {
    const start = end === from ? 0 : contextStart(end, shapeEnd);
    const stop = Math.min(bytes.length, end + size);
    const isLast = stop === bytes.length;
    const { view, outcome } = searchUntilClean(anchors, bytes.subarray(start, stop), isLast && input === "paused");
    const found = masksOf(view, outcome.hits);
    const decided = end;
    let limit = isLast && input !== "flowing" ? Math.min(stop, start + outcome.pendingFrom) : stop - MARGIN;
    const mayGrow = !(isLast && input === "ended");

    for (const mask of found) {
      mask.start += start;
      mask.end += start;
      if (mask.end <= decided || mask.start >= limit) continue;
      if (mayGrow && (mask.end > limit || mask.end === stop) && stop - decided < LARGEST_WINDOW) {
        limit = mask.start;
        break;
      }
      const last = masks.at(-1);
      if (last && mask.start < last.end) last.end = mask.end;
      else masks.push(mask);
      limit = Math.max(limit, mask.end);
      if (isShape(mask)) shapeEnd = mask.end;
    }
    end = Math.max(decided, limit);
    if (isLast) return { masks, end };
    size = end - decided < WINDOW / 2 ? 2 * size : WINDOW;
  }
}

/** Where the context for the bytes from `position` on begins, given where the last shape before them ended. */
export function contextStart(position: number, shapeEnd: number): number {
  const start = Math.max(0, position - (position - shapeEnd < MARGIN ? LONGEST_SHAPE : MARGIN));
  // What the sweep sees of a very short piece depends on its place in a word, so every window keeps the input's words.
  return start - (start % 4);
}

export function isShape(mask: Mask): boolean {
  return mask.hits.some((hit) => hit.isShape);
}
