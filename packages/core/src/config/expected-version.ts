import type { Target } from "./schema.ts";

/** Why a server that reports only this version is not the configured build, as a subject. A leading `v` is ignored. */
export function versionMismatch(target: Target, version: string): string | undefined {
  if (target.mode !== "attach") return undefined;
  const { expectedVersion, expectedCommit } = target;
  if (expectedCommit !== undefined) return "it reports a version, and no commit";
  if (expectedVersion === undefined) return undefined;
  const isSame = expectedVersion.replace(/^v/, "") === version.replace(/^v/, "");
  return isSame ? undefined : `it is not version ${expectedVersion}`;
}
