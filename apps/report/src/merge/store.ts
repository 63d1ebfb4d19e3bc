import { lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { writeJsonFile } from "@seatrial/core/campaign";
import { UsageError } from "@seatrial/core/errors";
import { digestFile, listFiles, verifyCampaign } from "@seatrial/evidence";
import { asUsageError } from "../errors.ts";
import { isDerived, isMerged, MEMBERS_FOLDER, MERGE_FILE } from "../layout.ts";
import type { Campaign } from "../read/campaign.ts";
import { copyEvidence } from "./copy.ts";
import { holdsMember, indexOf, membersOf } from "./index-file.ts";

export interface Member extends Campaign {
  /** Of its folder in the merge. */
  name: string;
  /** Whether that is where it was read. */
  isInPlace: boolean;
}

const STAGING = ".merging-";

/**
 * Puts each campaign's evidence into `out`. An earlier merge there may hold the only copy of a campaign, so what it has
 * is left alone, or replaced by a source that has all of it. A crash at any point therefore loses nothing.
 */
export async function storeMembers(out: string, members: Member[]): Promise<void> {
  checkNoneIsDropped(out, members);
  const toCopy = members.filter((member) => !member.isInPlace && needsCopying(out, member));

  for (const name of readdirSync(out)) {
    if (name.startsWith(STAGING)) rmSync(path.join(out, name), { recursive: true });
  }
  const staging = mkdtempSync(path.join(out, STAGING));
  try {
    await copyEvidence(toCopy.map(({ folder, name }) => ({ from: folder, to: path.join(staging, name) })));
    mkdirSync(path.join(out, MEMBERS_FOLDER), { recursive: true, mode: 0o700 });
    for (const { name } of toCopy) {
      const place = path.join(out, MEMBERS_FOLDER, name);
      if (lstatSync(place, { throwIfNoEntry: false })) renameSync(place, path.join(staging, `.old-${name}`));
      renameSync(path.join(staging, name), place);
    }
    writeJsonFile(path.join(out, MERGE_FILE), indexOf(members.map(({ name }) => name)));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function checkNoneIsDropped(out: string, members: Member[]): void {
  const existing = lstatSync(path.join(out, MEMBERS_FOLDER), { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isDirectory() || !isMerged(out)) {
    throw new UsageError(`--out ${out} has a folder named ${MEMBERS_FOLDER} that no merge made. Name another folder.`);
  }
  const kept = new Set(members.map(({ name }) => `${MEMBERS_FOLDER}/${name}`));
  const dropped = membersOf(out).find((member) => !kept.has(member) && holdsMember(out, member));
  if (dropped !== undefined) throw wouldBeLost(out, dropped);
}

/** False if `out` has an intact copy already. Throws if the copy there has an attempt that the source lacks. */
function needsCopying(out: string, source: Member): boolean {
  const member = `${MEMBERS_FOLDER}/${source.name}`;
  if (!holdsMember(out, member)) return true;
  const copy = path.join(out, member);
  const inSource = new Set(source.attempts.map((attempt) => attempt.manifestSha256));
  const { problems, sealSha256 } = asUsageError(() =>
    verifyCampaign(copy, {
      allow: (file) => !file.startsWith("cells/"),
      onAttempt(attempt, check) {
        if (check.problems.length > 0 || inSource.has(check.manifestSha256)) return;
        throw wouldBeLost(out, `${member}/${attempt}`);
      },
    }),
  );
  const isSourceIntact = source.problems.length === 0 && source.attempts.every((attempt) => attempt.result);
  const isSameEvidence = problems.length === 0 && isSourceIntact && sealSha256 === source.sealSha256;
  return !isSameEvidence || besideCells(copy) !== besideCells(source.folder);
}

/** The hashes of what lies outside `cells`, where no seal covers a signature or a note. */
function besideCells(campaign: string): string {
  const files = [...listFiles(campaign, { skip: (name) => name === "cells" || isDerived(name) }).keys()];
  return JSON.stringify(files.map((file) => [file, digestFile(path.join(campaign, file), Infinity)]));
}

function wouldBeLost(out: string, what: string): UsageError {
  return new UsageError(
    `--out ${out} holds an earlier merge, whose ${what} would be lost. ` +
      `Add ${out} to the campaigns to keep it, or name another folder.`,
  );
}
