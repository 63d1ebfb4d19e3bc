// A journal stays on its host. So that a resume elsewhere knows what has run, the campaign's folder lists it too.
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { attemptFolder } from "@seatrial/core/campaign";
import { readJournal } from "@seatrial/core/fixtures";

export interface Begun {
  cellId: string;
  attempt: number;
  tag: string;
}

export function begunFile(campaign: string): string {
  return path.join(campaign, "begun.jsonl");
}

/** The attempts that began and have no result. The folder may come from elsewhere, so a line that is none is skipped. */
export function unrecordedAttempts(campaign: string): Begun[] {
  return readJournal<Partial<Begun> | null>(begunFile(campaign))
    .filter((line): line is Begun => typeof line?.cellId === "string" && typeof line.tag === "string")
    .filter(({ cellId, attempt }) => !existsSync(attemptFolder(campaign, cellId, attempt)));
}

export function forgetBegunIfRecorded(campaign: string): void {
  if (unrecordedAttempts(campaign).length === 0) rmSync(begunFile(campaign), { force: true });
}
