import { realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { findCampaigns } from "./find.ts";
import { MEMBERS_FOLDER } from "./layout.ts";
import { isMemberName } from "./merge/index-file.ts";
import { lockMerge } from "./merge/lock.ts";
import { type Member, storeMembers } from "./merge/store.ts";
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
  // Before anything is read, as `out` may be among the sources.
  using _lock = lockMerge(out);
  const home = path.join(realpathSync(out), MEMBERS_FOLDER);
  const isInPlace = (folder: string): boolean => path.dirname(folder) === home && isMemberName(path.basename(folder));
  const campaigns = [...sources].flatMap(readCampaigns);
  const members = named(distinct(campaigns.map((one) => ({ ...one, isInPlace: isInPlace(one.folder) }))));
  const report = buildReport(members, { merged: true });
  await storeMembers(out, members);
  return writeReports(report, out);
}

type Source = Campaign & Pick<Member, "isInPlace">;

/** Drops exact copies, and orders the rest by their plans, so that the order of the arguments changes nothing. */
function distinct(sources: Source[]): Source[] {
  const byKey = new Map<string, Source>();
  for (const source of sources) {
    const { plan, planSha256, sealSha256, attempts, problems } = source;
    const damage = [problems, attempts.flatMap((attempt) => attempt.problems)];
    // Without a seal, only the attempts themselves tell two copies apart.
    const content = sealSha256 ?? attempts.map((attempt) => attempt.manifestSha256);
    const key = JSON.stringify([plan.createdAt, planSha256, attempts.length, content, damage]);
    if (!byKey.get(key)?.isInPlace) byKey.set(key, source);
  }
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as Source);
}

/** A campaign that is already in `out` keeps its name. */
function named(sources: Source[]): Member[] {
  const ownName = ({ folder }: Source): string => path.basename(folder);
  const taken = new Set(sources.filter(({ isInPlace }) => isInPlace).map((source) => ownName(source).toLowerCase()));
  const freeName = ({ plan }: Source): string => {
    const base = plan.campaignId.replace(/^\W|[^\w.-]/g, "_").slice(0, 100) || "campaign";
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${base}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  };
  return sources.map((source) => {
    const name = source.isInPlace ? ownName(source) : freeName(source);
    return { ...source, name, evidencePath: `${MEMBERS_FOLDER}/${name}/` };
  });
}
