import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { readDocument } from "@seatrial/evidence";
import { isCampaign, isMerged, MAX_INDEX_BYTES } from "./layout.ts";

const MAX_SEARCH_DEPTH = 4;
const MAX_SEARCHED_FOLDERS = 100_000;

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

function isFolder(folder: string): boolean {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
}

function subfolders(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .map((entry) => entry.name);
}
