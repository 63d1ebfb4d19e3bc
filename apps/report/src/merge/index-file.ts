// `merge.json` lists the campaigns that a merged folder holds in `campaigns/`.
import { lstatSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { readDocument } from "@seatrial/evidence";
import { MAX_INDEX_BYTES, MEMBERS_FOLDER, MERGE_FILE } from "../layout.ts";

const MERGE_SCHEMA = "seatrial.merge";

export function indexOf(names: string[]): object {
  return { schema: MERGE_SCHEMA, version: 1, campaigns: names };
}

export function isMemberName(name: unknown): boolean {
  return typeof name === "string" && /^\w[\w.-]*$/.test(name);
}

/** The folders of a merge's campaigns, from the merge's own. */
export function membersOf(merged: string): string[] {
  const file = path.join(merged, MERGE_FILE);
  let index: { schema?: unknown; version?: unknown; campaigns?: unknown } | undefined;
  try {
    index = JSON.parse(readDocument(file, MAX_INDEX_BYTES)?.text ?? "");
  } catch {
    // Refused below, like any other damage.
  }
  if (Number(index?.version) > 1)
    throw new UsageError(`${file} is from a newer Seatrial. Upgrade Seatrial to open it.`);
  const names: unknown[] = index?.schema === MERGE_SCHEMA && Array.isArray(index.campaigns) ? index.campaigns : [];
  if (names.length === 0 || !names.every(isMemberName)) {
    throw new UsageError(`${file} is damaged. Merge the campaigns again.`);
  }
  return names.map((name) => `${MEMBERS_FOLDER}/${name}`);
}

/** False for a member that is gone, or is a link to somewhere else. */
export function holdsMember(merged: string, member: string): boolean {
  return [MEMBERS_FOLDER, member].every((part) =>
    lstatSync(path.join(merged, part), { throwIfNoEntry: false })?.isDirectory(),
  );
}
