import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { isMerged } from "../layout.ts";
import { holdsMember, membersOf } from "../merge/index-file.ts";
import { buildReport, type Report } from "../model/report.ts";
import { type Campaign, readCampaign } from "./campaign.ts";

/** Reads a campaign's folder, or one that `merge` wrote. */
export function readReport(folder: string): Report {
  return buildReport(readCampaigns(folder), { merged: isMerged(folder) });
}

export function readCampaigns(folder: string): Campaign[] {
  if (!isMerged(folder)) return [readCampaign(folder)];
  return membersOf(folder).map((member) => {
    if (!holdsMember(folder, member)) {
      throw new UsageError(`${path.join(folder, member)} is missing. Restore it, or merge the campaigns again.`);
    }
    return { ...readCampaign(path.join(folder, member)), evidencePath: `${member}/` };
  });
}
