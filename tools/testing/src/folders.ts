import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { whenTestEnds } from "./concurrent.ts";

export const workspaceRoot: string = path.resolve(import.meta.dirname, "../../..");

/** A new folder that is removed when the current test ends. */
export function tempFolder(parent: string = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(path.join(parent, "st-")));
  whenTestEnds(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The full path of every file below a folder. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}
