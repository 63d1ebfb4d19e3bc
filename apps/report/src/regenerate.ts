import { UsageError } from "@seatrial/core/errors";
import { newestCampaign } from "./find.ts";
import { isMerged } from "./layout.ts";
import { buildReport } from "./model/report.ts";
import { checkOutFolder } from "./out-folder.ts";
import { readReport } from "./read/folder.ts";
import { withoutAddresses } from "./share.ts";
import { type Written, writeReports } from "./write.ts";

export interface Regenerated extends Written {
  /** The path of the dashboard that is meant for sharing. */
  shared?: string;
}

/**
 * Rebuilds every report of a campaign, of a merge, or of the newest campaign below a folder. It never seals, and never
 * changes evidence. `share` names a folder for a copy without screenshots, attachments or target addresses.
 */
export async function regenerate(folder: string, { share }: { share?: string } = {}): Promise<Regenerated> {
  const campaign = newestCampaign(folder);
  if (share !== undefined) checkOutFolder("--share", share);
  if (share !== undefined && isMerged(share)) {
    throw new UsageError(`--share ${share} holds the evidence of a merge. Name a folder of its own.`);
  }
  const report = readReport(campaign);
  const written = writeReports(report, campaign);
  if (share === undefined) return written;
  const shareable = buildReport(withoutAddresses(report.campaigns), { merged: report.merged });
  return { ...written, shared: writeReports(shareable, share).dashboard };
}
