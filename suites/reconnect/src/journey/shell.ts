import { CellFailure } from "@seatrial/core/catalog";
import { shellQuote } from "@seatrial/process";
import type { CommandResult } from "./driver.ts";
import { workFolderOf } from "./site.ts";

type Exec = (command: string) => Promise<CommandResult>;

export function makeSiteWith(exec: Exec, folder: string): Promise<void> {
  return confirmed(exec, `mkdir -m 700 ${shellQuote(folder)} ${shellQuote(workFolderOf(folder))}`, "folder_not_made");
}

export function removeSiteWith(exec: Exec, folder: string): Promise<void> {
  return confirmed(exec, `rm -rf ${shellQuote(folder)} && test ! -e ${shellQuote(folder)}`, "folder_left");
}

/** By its output, as not every server reports an exit code. */
async function confirmed(exec: Exec, command: string, code: string): Promise<void> {
  const { stdout, stderr } = await exec(`${command} && printf confirmed`);
  if (stdout !== "confirmed") throw new CellFailure(code, { failureClass: "infrastructure", cause: stderr ?? stdout });
}
