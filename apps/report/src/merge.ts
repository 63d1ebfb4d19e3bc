import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import { writeJsonFile } from "@seatrial/core/campaign";
import { UsageError } from "@seatrial/core/errors";
import { listFiles } from "@seatrial/evidence";
import { findCampaigns, isDerived, isMerged, MEMBERS_FOLDER, MERGE_FILE, MERGE_SCHEMA, membersOf } from "./layout.ts";
import { buildReport } from "./model/report.ts";
import { checkOutFolder } from "./out-folder.ts";
import type { Campaign } from "./read/campaign.ts";
import { readCampaigns } from "./read/folder.ts";
import { type Written, writeReports } from "./write.ts";

/**
 * Writes one report of many campaigns into `out`, with a copy of their evidence, so that it can be moved, verified,
 * regenerated and merged again. Each folder is a campaign, an earlier merge, or has campaigns below it.
 */
export async function merge(folders: readonly string[], { out }: { out: string }): Promise<Written> {
  checkOutFolder("--out", out);
  if (folders.length === 0) throw new UsageError("There is nothing to merge. Name at least one campaign.");
  const sources = new Set(folders.flatMap(findCampaigns).map((folder) => realpathSync(folder)));
  const campaigns = named(distinct([...sources].flatMap(readCampaigns)));
  checkNothingIsLost(out, campaigns);
  const report = buildReport(campaigns, { merged: true });

  mkdirSync(out, { recursive: true, mode: 0o700 });
  // An earlier merge in `out` may be among the sources, so it is replaced only once the copies are whole.
  const building = mkdtempSync(path.join(out, ".merging-"));
  try {
    for (const { folder, name } of campaigns) copyEvidence(folder, path.join(building, name));
    rmSync(path.join(out, MEMBERS_FOLDER), { recursive: true, force: true });
    renameSync(building, path.join(out, MEMBERS_FOLDER));
  } finally {
    rmSync(building, { recursive: true, force: true });
  }
  const index = { schema: MERGE_SCHEMA, version: 1, campaigns: campaigns.map(({ name }) => name) };
  writeJsonFile(path.join(out, MERGE_FILE), index);
  return writeReports(report, out);
}

/** Drops exact copies, and orders the rest by their plans, so that the order of the arguments changes nothing. */
function distinct(campaigns: Campaign[]): Campaign[] {
  const keyOf = ({ plan, planSha256, sealSha256, attempts, problems }: Campaign): string => {
    const damage = [problems, attempts.flatMap((attempt) => attempt.problems)];
    return JSON.stringify([plan.createdAt, planSha256, attempts.length, sealSha256, damage]);
  };
  const byKey = new Map(campaigns.map((campaign) => [keyOf(campaign), campaign]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as Campaign);
}

function named(campaigns: Campaign[]): (Campaign & { name: string })[] {
  const taken = new Set<string>();
  return campaigns.map((campaign) => {
    const base = campaign.plan.campaignId.replace(/^\W|[^\w.-]/g, "_").slice(0, 100) || "campaign";
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${base}-${copy}`;
    taken.add(name.toLowerCase());
    return { ...campaign, name, evidencePath: `${MEMBERS_FOLDER}/${name}/` };
  });
}

/** An earlier merge may hold the only copy of a campaign. */
function checkNothingIsLost(out: string, campaigns: { name: string }[]): void {
  if (!existsSync(path.join(out, MEMBERS_FOLDER))) return;
  if (!isMerged(out)) {
    throw new UsageError(`--out ${out} has a folder named ${MEMBERS_FOLDER} that no merge made. Name another folder.`);
  }
  const kept = new Set(campaigns.map(({ name }) => `${MEMBERS_FOLDER}/${name}`));
  const lost = membersOf(out).find((member) => !kept.has(member));
  if (lost !== undefined) {
    throw new UsageError(
      `--out ${out} holds an earlier merge, whose ${lost} would be lost. ` +
        `Add ${out} to the campaigns to keep it, or name another folder.`,
    );
  }
}

function copyEvidence(from: string, to: string): void {
  let lastFolder = "";
  for (const [name, isFile] of listFiles(from)) {
    if (!isFile || isDerived(name)) continue;
    const copy = path.join(to, name);
    const folder = path.dirname(copy);
    if (folder !== lastFolder) mkdirSync(folder, { recursive: true, mode: 0o700 });
    lastFolder = folder;
    // Without EXCL the new file is truncated first, which makes ext4 write each one out at once.
    copyFileSync(path.join(from, name), copy, constants.COPYFILE_EXCL);
    chmodSync(copy, 0o600);
  }
}
