// Where campaigns and reports are on disk. It loads no schema, so that `verify` starts quickly.
import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { readDocument } from "@seatrial/evidence";

export const REPORT_FILES = [
  "campaign.json",
  "coverage.json",
  "normalized-results.json",
  "junit.xml",
  "ctrf.json",
  "summary.md",
  "dashboard.html",
] as const;

export type ReportFile = (typeof REPORT_FILES)[number];

/** Lists the campaigns that a merged folder holds in `campaigns/`. */
export const MERGE_FILE = "merge.json";
export const MERGE_SCHEMA = "seatrial.merge";
export const MEMBERS_FOLDER = "campaigns";

const MAX_INDEX_BYTES = 500 * 2 ** 20;
const MAX_SEARCH_DEPTH = 4;
const MAX_SEARCHED_FOLDERS = 100_000;

/** Whether this file of a campaign's folder is made from the evidence or only tracks a run, and so is not sealed. */
export function isDerived(file: string): boolean {
  return file === "progress.json" || file === "dispatched.jsonl" || REPORT_FILES.some((name) => name === file);
}

export function isCampaign(folder: string): boolean {
  return has(folder, "plan.json") || has(folder, "seal.json");
}

export function isMerged(folder: string): boolean {
  return !isCampaign(folder) && has(folder, MERGE_FILE);
}

/** The folder itself if it is a campaign or a merge, and otherwise those below it, as in downloaded CI artifacts. */
export function findCampaigns(folder: string): string[] {
  if (!isFolder(folder)) {
    throw new UsageError(
      `There is no folder ${folder}. Name a campaign's folder, or run \`seatrial run\` to make one.`,
    );
  }
  const found: string[] = [];
  const queue = [{ folder, depth: 0 }];
  for (const { folder: candidate, depth } of queue) {
    if (isCampaign(candidate) || isMerged(candidate)) found.push(candidate);
    else if (depth < MAX_SEARCH_DEPTH) {
      for (const name of subfolders(candidate)) queue.push({ folder: path.join(candidate, name), depth: depth + 1 });
    }
    if (queue.length > MAX_SEARCHED_FOLDERS) {
      throw new UsageError(`${folder} holds too many folders to search. Name the campaign's own folder.`);
    }
  }
  if (found.length === 0) {
    throw new UsageError(`${folder} is not a campaign and holds none. Name a folder that has a plan.json.`);
  }
  return found;
}

/** By the time in each plan, since names and file times do not survive every copy. */
export function newestCampaign(folder: string): string {
  const found = findCampaigns(folder);
  if (found.length === 1) return found[0] as string;
  const timeOf = (campaign: string): number => {
    const plan = readDocument(path.join(campaign, "plan.json"), MAX_INDEX_BYTES)?.text ?? "";
    return Date.parse(/"createdAt":\s*"([^"]{1,40})"/.exec(plan)?.[1] ?? "") || 0;
  };
  const dated = found.map((campaign) => ({ campaign, time: timeOf(campaign) }));
  return dated.reduce((newest, next) => (next.time >= newest.time ? next : newest)).campaign;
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
  if (names.length === 0 || !names.every((name) => typeof name === "string" && /^\w[\w.-]*$/.test(name))) {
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

function isFolder(folder: string): boolean {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
}

function has(folder: string, name: string): boolean {
  try {
    return lstatSync(path.join(folder, name), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function subfolders(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .map((entry) => entry.name);
}
