import { distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` for a near miss, else nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 4)) + 1;
  for (const candidate of known) {
    const edits = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (edits < bestDistance && edits < candidate.length) [best, bestDistance] = [candidate, edits];
  }
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}
