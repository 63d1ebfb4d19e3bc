import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { assembleRoot, copyPackage } from "./assemble.ts";
import { rootManifest } from "./manifests.ts";
import { librariesOf, type Package, type Workspace } from "./workspace.ts";

/** Replaces `release` with the command's tarball and one for each library. Returns their paths. */
export function writeTarballs(workspace: Workspace): string[] {
  const { root } = workspace;
  buildAfresh(workspace);
  assembleRoot(workspace);

  const release = path.join(root.folder, "release");
  const staging = path.join(release, "staging");
  rmSync(release, { recursive: true, force: true });
  mkdirSync(staging, { recursive: true });
  const packages = [{ ...root, manifest: rootManifest(workspace) }, ...librariesOf(workspace)];
  const folders = packages.map((packed, index) => {
    const folder = path.join(staging, String(index));
    copyPackage(packed, folder, workspace);
    return folder;
  });
  execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", release, ...folders], { cwd: staging });
  for (const folder of [staging, path.join(root.folder, "dist")]) rmSync(folder, { recursive: true });
  return packages.map((packed) => tarballOf(packed, workspace));
}

export function tarballOf({ manifest }: Package, { root }: Workspace): string {
  const stem = manifest.name.replace("@", "").replace("/", "-");
  return path.join(root.folder, "release", `${stem}-${manifest.version}.tgz`);
}

// Turbo restores a cached build on top of what is there, which leaves the files of other builds in `dist`.
function buildAfresh({ root, packages }: Workspace): void {
  for (const { folder } of packages.values()) rmSync(path.join(folder, "dist"), { recursive: true, force: true });
  execFileSync(path.join(root.folder, "scripts/build-if-changed"), { stdio: "inherit" });
}
