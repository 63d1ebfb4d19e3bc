import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";

/** The build on conda-forge that is nearest to the oldest supported Node. */
export const OLDEST = "26.1";
/** Node 22 cannot even parse the packages, and 24 is the last long-term release before the supported one. */
export const TOO_OLD = ["22", "24"];

/** The folder that holds this version's `node` and `npm`, or those that run the tests. */
export function nodeFolder(version?: string): string {
  if (version === undefined) return path.dirname(process.execPath);
  return path.resolve(import.meta.dirname, "../../../../.real", `node-${version}`, "bin");
}

export function setup(): void {
  for (const version of [OLDEST, ...TOO_OLD]) {
    if (existsSync(path.join(nodeFolder(version), "node"))) continue;
    const prefix = path.dirname(nodeFolder(version));
    const source = ["--override-channels", "--channel", "conda-forge", `nodejs=${version}`];
    rmSync(prefix, { recursive: true, force: true });
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...source], { stdio: "inherit" });
  }
}
