import { cpSync, existsSync, globSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { carriedBy } from "./carried.ts";
import { NESTED, shippedManifest } from "./manifests.ts";
import { manifestText, type Package, siblingsOf, type Workspace } from "./workspace.ts";

/** Fills the root's `dist` with the built command and, unchanged, every package that it needs. */
export function assembleRoot(workspace: Workspace): void {
  const { root, cli } = workspace;
  const dist = path.join(root.folder, "dist");
  rmSync(dist, { recursive: true, force: true });
  cpSync(path.join(cli.folder, "dist"), dist, { recursive: true });
  const nested = ({ manifest }: Package): string => path.join(root.folder, NESTED, manifest.name);
  const siblings = siblingsOf(cli, workspace);
  for (const sibling of siblings) copyPackage(sibling, nested(sibling), workspace);
  for (const carried of carriedBy(siblings)) {
    const filter = (file: string): boolean => !/(\/node_modules|\.map|\.d\.[cm]?ts)$/.test(file);
    cpSync(carried.folder, nested(carried), { recursive: true, filter });
  }
}

/** Copies what a package ships, with the licence and a manifest that works outside the checkout. */
export function copyPackage({ folder, manifest }: Package, into: string, workspace: Workspace): void {
  const readme = existsSync(path.join(folder, "README.md")) ? ["README.md"] : [];
  const files = manifest.files.flatMap((name) => (name.includes("*") ? globSync(name, { cwd: folder }) : name));
  for (const name of [...files, ...readme]) {
    cpSync(path.join(folder, name), path.join(into, name), { recursive: true });
  }
  cpSync(path.join(workspace.root.folder, "LICENSE"), path.join(into, "LICENSE"));
  writeFileSync(path.join(into, "package.json"), manifestText(shippedManifest(manifest, workspace)));
}
