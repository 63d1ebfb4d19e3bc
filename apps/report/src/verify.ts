import path from "node:path";
import { type CampaignCheck, listFiles, type Problem, readPublicKey, verifyCampaign } from "@seatrial/evidence";
import { asUsageError } from "./errors.ts";
import { findCampaigns } from "./find.ts";
import { isDerived, isMerged, MERGE_FILE } from "./layout.ts";
import { holdsMember, membersOf } from "./merge/index-file.ts";
import { oneLine, plural } from "./words.ts";

export interface Verification {
  schema: "seatrial.verification";
  version: 1;
  folder: string;
  /** Nothing is changed, missing or added and, if a key was given, that key signed the seal. */
  ok: boolean;
  attempts: number;
  problems: Problem[];
  /** One for each campaign. */
  seals: { path: string; sha256?: string; signature: CampaignCheck["signature"] }[];
}

/**
 * Checks every hash of a campaign, of a merge, or of all that are below a folder, and the signatures if `key` is the
 * path of a public key.
 */
export function verify(folder: string, { key }: { key?: string } = {}): Verification {
  const found = findCampaigns(folder);
  const publicKey = key === undefined ? undefined : asUsageError(() => readPublicKey(key));
  const problems: Problem[] = [];
  const seals: Verification["seals"] = [];
  let attempts = 0;

  const fromFolder = (parent: string, file: string): string => path.join(path.relative(folder, parent), file);
  const note = (parent: string, problem: Problem): void => {
    problems.push({ ...problem, path: fromFolder(parent, problem.path) });
  };
  const campaignsOfMerge = (merged: string): string[] => {
    const members = membersOf(merged);
    for (const stray of straysIn(merged, members)) note(merged, stray);
    const held = members.filter((member) => holdsMember(merged, member));
    for (const member of members) if (!held.includes(member)) note(merged, { kind: "missing", path: member });
    return held.map((member) => path.join(merged, member));
  };

  for (const campaign of found.flatMap((one) => (isMerged(one) ? campaignsOfMerge(one) : one))) {
    const check = asUsageError(() => verifyCampaign(campaign, { publicKey, allow: isDerived }));
    for (const problem of check.problems) note(campaign, problem);
    seals.push({ path: fromFolder(campaign, "seal.json"), sha256: check.sealSha256, signature: check.signature });
    attempts += check.attempts;
  }
  const ok = problems.length === 0 && (!publicKey || seals.every(({ signature }) => signature.status === "verified"));
  return { schema: "seatrial.verification", version: 1, folder, ok, attempts, problems, seals };
}

function straysIn(merged: string, members: string[]): Problem[] {
  const known = new Set([MERGE_FILE, ...members]);
  const strays = listFiles(merged, { skip: (name) => isDerived(name) || known.has(name) });
  return [...strays.keys()].map((file) => ({ kind: "added", path: file }));
}

const SIGNATURE_NOTES: Record<CampaignCheck["signature"]["status"], string> = {
  absent: "It is not signed. An unsigned seal shows damage, not forgery.",
  unchecked: "It is signed. Give --key PUBLIC.pem to check the signature.",
  verified: "The signature is good.",
  wrong_key: "The signature is not good: another key made it, or it was edited.",
  other_seal: "The signature is not good: the seal has changed since it was signed.",
  damaged: "The signature is damaged.",
};

/** For a terminal: a line for each problem, then the conclusion. */
export function describeVerification({ folder, ok, attempts, problems, seals }: Verification): string {
  const lines = problems.map(({ kind, path: file }) => `${kind.padEnd(8)} ${oneLine(file, 2000)}`);
  const name = oneLine(folder, 2000);
  if (problems.length > 0) lines.push("", `${name} is not as it was sealed: ${plural(problems.length, "problem")}.`);
  else if (ok)
    lines.push(`${name} is as it was sealed: ${plural(seals.length, "plan")} and ${plural(attempts, "attempt")}.`);
  else lines.push(`${name} matches its seal, but that key has not signed it.`);

  for (const { path: seal, sha256, signature } of seals) {
    const result = signature.result ? ` It attests the result ${oneLine(String(signature.result), 20)}.` : "";
    const note = sha256
      ? SIGNATURE_NOTES[signature.status] + result
      : "There is no seal. If the run was cut off, `seatrial run --resume` finishes and seals it.";
    lines.push(seals.length > 1 ? `${seal}: ${note}` : note);
  }
  return lines.join("\n");
}
