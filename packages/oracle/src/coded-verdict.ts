import type { Verdict } from "./artifact.ts";

export interface CodedVerdict<Code extends string = string> extends Verdict {
  /** One stable code for each of `problems`, in the same order. */
  codes: Code[];
}

/** For each code, its sentence if it applies. */
type Findings<Code extends string> = Record<Code, string | false>;

export function verdictOf<Code extends string>(findings: Findings<Code>): CodedVerdict<Code> {
  const found = Object.entries(findings).filter((entry): entry is [Code, string] => entry[1] !== false);
  return { ok: found.length === 0, problems: found.map(([, text]) => text), codes: found.map(([code]) => code) };
}

export function countEach<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
