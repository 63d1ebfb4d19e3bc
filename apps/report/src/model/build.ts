import type { AttemptResult, TargetIdentity } from "@seatrial/core/campaign";

export interface Change {
  what: "source" | "target" | "suite definition" | "agent version" | "model";
  from: string;
  to: string;
}

export function describeSource({ revision, dirty }: AttemptResult["source"]): string {
  return (revision ?? "unknown") + (dirty ? " with uncommitted changes" : "");
}

/** Its revision, or else its origin and version. `undefined` if it gave neither. */
export function targetIdentity({ revision, origin, version }: TargetIdentity): string | undefined {
  if (revision) return revision;
  return version ? [version, origin].filter(Boolean).join(" at ") : undefined;
}

const PARTS: Record<Change["what"], (result: AttemptResult) => string | undefined> = {
  "agent version": ({ agent }) => agent?.version,
  model: ({ model }) => model,
  target: ({ target }) => target && (targetIdentity(target) ?? target.origin),
  source: ({ source }) => describeSource(source),
  "suite definition": ({ definitionHash }) => definitionHash,
};

/** An attempt that failed early has not recorded its agent or its target, which is no change. */
export function changesBetween(before: AttemptResult, after: AttemptResult): Change[] {
  return Object.entries(PARTS).flatMap(([what, part]) => {
    const [from, to] = [part(before), part(after)];
    return from === undefined || to === undefined || from === to ? [] : [{ what: what as Change["what"], from, to }];
  });
}

export function onePerBuild(results: AttemptResult[]): AttemptResult[] {
  const buildOf = (result: AttemptResult): string => JSON.stringify(Object.values(PARTS).map((part) => part(result)));
  return [...new Map(results.map((result) => [buildOf(result), result])).values()];
}
