import { globSync, readFileSync } from "node:fs";
import path from "node:path";

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  files: string[];
  bin?: Record<string, string>;
  exports?: Record<string, unknown>;
  imports?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
  packageManager?: string;
}

export interface Package {
  folder: string;
  manifest: Manifest;
}

export interface Workspace {
  root: Package;
  cli: Package;
  /** What ships, by name. The packages under `tools` do not. */
  packages: Map<string, Package>;
}

export function readWorkspace(folder: string = path.resolve(import.meta.dirname, "../../..")): Workspace {
  const packages = globSync("{apps,packages,suites}/*/package.json", { cwd: folder })
    .sort()
    .map((file) => readPackage(path.join(folder, path.dirname(file))));
  return {
    root: readPackage(folder),
    cli: readPackage(path.join(folder, "apps/cli")),
    packages: new Map(packages.map((found) => [found.manifest.name, found])),
  };
}

/** The workspace's packages that one needs at run time, directly or not. */
export function siblingsOf(start: Package, { packages }: Workspace): Package[] {
  const reached = new Set([start]);
  for (const { manifest } of reached) {
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      const sibling = packages.get(name);
      if (sibling) reached.add(sibling);
    }
  }
  return [...reached].slice(1);
}

/** The packages that get a tarball of their own beside the command's. */
export function librariesOf({ packages, cli }: Workspace): Package[] {
  return [...packages.values()].filter(({ manifest }) => !manifest.private && manifest.name !== cli.manifest.name);
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export function readPackage(folder: string): Package {
  return { folder, manifest: JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) };
}
