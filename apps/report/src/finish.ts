import path from "node:path";
import { readPrivateKey, sealCampaign, signCampaign } from "@seatrial/evidence";
import { asUsageError } from "./errors.ts";
import { claimOf } from "./formats/attestation.ts";
import { buildReport } from "./model/report.ts";
import { readCampaign } from "./read/campaign.ts";
import { type Written, writeReports } from "./write.ts";

/** Ends a run: seals the campaign, writes every report, and signs if given a private key's path. */
export async function finishCampaign(folder: string, { signKey }: { signKey?: string } = {}): Promise<Written> {
  asUsageError(() => sealCampaign(folder));
  const campaign = readCampaign(path.resolve(folder));
  const report = buildReport([campaign]);
  const written = writeReports(report, campaign.folder);
  if (signKey !== undefined) {
    asUsageError(() => signCampaign(folder, readPrivateKey(signKey), claimOf(report, campaign)));
  }
  return written;
}

/** Throws a `UsageError` unless the file holds a key that can sign, so that a run can find out before it starts. */
export function checkSigningKey(file: string): void {
  asUsageError(() => readPrivateKey(file));
}
