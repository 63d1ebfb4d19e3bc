import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";

/** The builds on conda-forge that are nearest to the oldest supported Node, the usual one, and one that is too old. */
const VERSIONS = { 22: "22.19", 24: "24", 20: "20" };
export type Major = keyof typeof VERSIONS;
export const SUPPORTED: Major[] = [22, 24];

/** The folder that holds this major version's `node` and `npm`. */
export function nodeFolder(major: Major): string {
  if (process.versions.node.startsWith(`${major}.`)) return path.dirname(process.execPath);
  return path.resolve(import.meta.dirname, "../../../../.real", `node-${VERSIONS[major]}`, "bin");
}

export function setup(): void {
  for (const major of [...SUPPORTED, 20] as const) {
    if (existsSync(path.join(nodeFolder(major), "node"))) continue;
    const prefix = path.dirname(nodeFolder(major));
    const source = ["--override-channels", "--channel", "conda-forge", `nodejs=${VERSIONS[major]}`];
    rmSync(prefix, { recursive: true, force: true });
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...source], { stdio: "inherit" });
  }
}
