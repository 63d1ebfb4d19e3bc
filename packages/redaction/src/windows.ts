import { type Mask, masksOf } from "./mask/masks.ts";
import type { Anchors } from "./search/anchors.ts";
import { search } from "./search/search.ts";

/** Text further before a byte than this has no say in whether it is masked. A large private key fits. */
export const CONTEXT = 8 * 1024;
/** The same for the text after it. */
const LOOKAHEAD = 2560;
/** With its context, a window stays under the size from which V8 makes strings ten times more slowly. */
const WINDOW = 118 * 1024;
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
  const { view, outcome } = search(anchors, input, false);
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
  for (let size = WINDOW; ; ) {
    // Only a shape of many rows reaches far back, and its earlier rows have masks.
    const needsContext = end === from || (masks.at(-1)?.end ?? from) > end - CONTEXT;
    const start = wordStart(end - (needsContext ? CONTEXT : LOOKAHEAD));
    const stop = Math.min(bytes.length, end + size);
    const isLast = stop === bytes.length;
    const { view, outcome } = search(anchors, bytes.subarray(start, stop), isLast && input === "paused");
    const found = masksOf(view, outcome.hits);
    const decided = end;
    let limit = isLast && input !== "flowing" ? Math.min(stop, start + outcome.pendingFrom) : stop - LOOKAHEAD;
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
    }
    end = Math.max(decided, limit);
    if (isLast) return { masks, end };
    size = end - decided < WINDOW / 2 ? 2 * size : WINDOW;
  }
}

/** What the sweep sees of a very short piece depends on its place in a word. So every window keeps the input's words. */
export function wordStart(offset: number): number {
  return Math.max(0, offset - (offset % 4));
}
