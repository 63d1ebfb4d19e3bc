import type { Range, View } from "./view.ts";

export interface Stretch<Member> extends Range {
  members: Member[];
}

/** The stretches of a view within reach of some ranges, each with its ranges in order. */
export function surroundings<Member extends Range>(
  view: View,
  ranges: readonly Member[],
  reach: number,
): Stretch<Member>[] {
  const stretches: Stretch<Member>[] = [];
  for (const range of ranges.toSorted((a, b) => a.start - b.start)) {
    let last = stretches.at(-1);
    if (!last || range.start - reach > last.end) {
      last = { start: Math.max(0, range.start - reach), end: range.end, members: [] };
      stretches.push(last);
    }
    last.end = Math.max(last.end, Math.min(range.end + reach, view.length));
    last.members.push(range);
  }
  return stretches;
}
