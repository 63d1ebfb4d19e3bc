// What lies where in a campaign's folder and in a merge's. It loads no schema, so that `verify` starts quickly.
import { lstatSync } from "node:fs";
import path from "node:path";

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

const TRACKING_FILES = ["progress.json", "begun.jsonl", "dispatched.jsonl"];

export const MERGE_FILE = "merge.json";
export const MEMBERS_FOLDER = "campaigns";
export const MAX_INDEX_BYTES = 500 * 2 ** 20;

/** Whether this file of a campaign's folder is made from the evidence or only tracks a run, and so is not sealed. */
export function isDerived(file: string): boolean {
  // A command that was stopped while it wrote a report leaves it under a name like this.
  const report = file.replace(/\.\d+\.partial$/, "");
  return TRACKING_FILES.includes(file) || REPORT_FILES.some((name) => name === report);
}

export function isCampaign(folder: string): boolean {
  return has(folder, "plan.json") || has(folder, "seal.json");
}

export function isMerged(folder: string): boolean {
  return !isCampaign(folder) && has(folder, MERGE_FILE);
}

function has(folder: string, name: string): boolean {
  try {
    return lstatSync(path.join(folder, name), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
