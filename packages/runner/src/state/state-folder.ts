import { chmodSync, mkdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { UsageError } from "@seatrial/core/catalog";

/** The user's own folder for journals. They name code to run and processes to end, so nobody else may write there. */
export function stateFolder(name: "runs" | "campaigns" | "compiled" | "outboxes"): string {
  const { SEATRIAL_STATE_DIR, XDG_STATE_HOME } = process.env;
  const root = SEATRIAL_STATE_DIR || path.join(XDG_STATE_HOME || path.join(homedir(), ".local/state"), "seatrial");
  const folder = path.resolve(root, name);
  const refuse = (problem: string): never => {
    throw new UsageError(`The state folder ${folder} ${problem}. Set SEATRIAL_STATE_DIR to a folder of your own.`);
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    refuse(`cannot be made (${systemCode(error)})`);
  }
  const { uid, mode } = statSync(folder);
  if (uid !== process.getuid?.()) refuse("belongs to another user");
  if ((mode & 0o022) !== 0) refuse("can be written by other users");
  if ((mode & 0o077) !== 0) chmodSync(folder, 0o700);
  return folder;
}

/** Such as ENOSPC. Unlike a message, it is safe to store. */
export function systemCode(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" && /^\w{1,40}$/.test(code) ? code : "unknown error";
}
