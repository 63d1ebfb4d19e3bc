import { realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import path from "node:path";
import { type Package, readPackage } from "./workspace.ts";

/**
 * Third-party packages that travel inside the command's tarball. An installed BullMQ brings the optional native
 * msgpackr-extract, whose build script makes `pnpm add` fail, and which nothing needs.
 */
export const CARRIED: readonly string[] = ["bullmq"];

/** The carried packages that these use, with all that they need in turn, as installed in the checkout. */
export function carriedBy(users: Package[]): Package[] {
  const found = new Map<string, Package>();
  const visit = (user: Package, name: string): void => {
    const file = findPackageJSON(name, path.join(user.folder, "package.json")) as string;
    const needed = readPackage(realpathSync(path.dirname(file)));
    const earlier = found.get(name)?.manifest.version;
    if (earlier === needed.manifest.version) return;
    if (earlier !== undefined) throw new Error(`The tarball cannot carry two versions of ${name}. Run pnpm dedupe.`);
    found.set(name, needed);
    for (const next of namesNeededBy(needed)) visit(needed, next);
  };
  for (const user of users) for (const name of namesNeededBy(user)) if (CARRIED.includes(name)) visit(user, name);
  return [...found.values()];
}

function namesNeededBy({ manifest }: Package): string[] {
  return Object.keys(manifest.dependencies ?? {});
}
