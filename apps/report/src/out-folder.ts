import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/errors";
import { isCampaign } from "./layout.ts";

/** Reports written into a campaign would replace its own, or break its seal. */
export function checkOutFolder(option: string, folder: string): void {
  if (folder === "") throw new UsageError(`${option} is empty. Name a folder.`);
  let existing = path.resolve(folder);
  while (!existsSync(existing)) existing = path.dirname(existing);
  if (!statSync(existing).isDirectory()) throw new UsageError(`${option}: ${existing} is a file. Name a folder.`);
  for (let above = realpathSync(existing); above !== path.dirname(above); above = path.dirname(above)) {
    // Other tools write a plan.json too.
    if (isCampaign(above) && ["seal.json", "cells", "runs"].some((name) => existsSync(path.join(above, name)))) {
      throw new UsageError(`${option} ${folder} is within the campaign ${above}. Name a folder outside it.`);
    }
  }
}
