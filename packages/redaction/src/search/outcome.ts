import type { Range } from "../decode/view.ts";

/** A stretch to mask. */
export interface Hit extends Range {
  label: string;
  /** The encodings around it, outermost first. */
  layers: readonly string[];
  isShape: boolean;
}

/** What a search of one view found. */
export interface Outcome {
  hits: Hit[];
  /** Where a part of a secret stands. Escapes near it deserve a closer look. */
  clues: number[];
  /** More input may follow the view. */
  isOpen: boolean;
  /** In an open view, where text begins that more input could turn into a hit. */
  pendingFrom: number;
}

export const NOTHING_PENDING = 0x3fffffff;

export function notePending(outcome: Outcome, from: number): void {
  outcome.pendingFrom = Math.min(outcome.pendingFrom, from);
}
