import type { SuiteContext } from "@seatrial/core/catalog";
import type { Target } from "@seatrial/core/config";
import { z } from "zod";

/** The options that both suites have. */
export const timeoutSecondsSchema = z.int().min(1).max(600).default(60);
export const folderSchema = z.string().trim().startsWith("/", "must be an absolute path on the target's machine.");

export type Attachment = Extract<Target, { mode: "attach" }>;

export function attachmentOf({ config: { target } }: SuiteContext): Attachment | undefined {
  return target.mode === "attach" ? target : undefined;
}

/** An attempt's own folder on an attached target. */
export function guestFolderIn(parent: string, tag: string): string {
  return `${parent.replace(/\/+$/, "")}/seatrial-${tag}`;
}
