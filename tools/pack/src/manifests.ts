import path from "node:path";
import { CARRIED } from "./carried.ts";
import { type Manifest, type Package, siblingsOf, type Workspace } from "./workspace.ts";

/** Node and TypeScript look here from the command's files. A package manager does not, so it asks for none of them. */
export const NESTED = "dist/node_modules";

/**
 * The root's manifest with the fields that follow from the command and the packages inside it.
 * They are committed because npm reads them from a git URL before it runs any script.
 */
export function rootManifest(workspace: Workspace): Manifest {
  const { root, cli } = workspace;
  const siblings = siblingsOf(cli, workspace);
  const { name, version, exports, imports } = cli.manifest;
  const bin = { ...cli.manifest.bin, ...Object.fromEntries(siblings.flatMap(nestedCommandsOf)) };
  const dependencies = thirdPartiesOf([cli, ...siblings], workspace);
  return { ...root.manifest, name, version, bin, exports, imports, dependencies };
}

/**
 * A manifest without what only the checkout understands. Siblings become optional peers: the user names their
 * tarballs, and one that is forgotten is never replaced by a stranger's package of that name.
 */
export function shippedManifest(manifest: Manifest, { packages }: Workspace): Manifest {
  const { private: _private, scripts, devDependencies, packageManager, dependencies = {}, ...rest } = manifest;
  const shipped: Manifest = rest;
  for (const [name, range] of Object.entries(dependencies)) {
    const sibling = packages.get(name);
    if (sibling) {
      shipped.peerDependencies = { ...shipped.peerDependencies, [name]: sibling.manifest.version };
      shipped.peerDependenciesMeta = { ...shipped.peerDependenciesMeta, [name]: { optional: true } };
    } else {
      shipped.dependencies = { ...shipped.dependencies, [name]: range };
    }
  }
  return shipped;
}

function nestedCommandsOf({ manifest }: Package): [string, string][] {
  return Object.entries(manifest.bin ?? {}).map(([command, file]) => [
    command,
    `./${path.posix.join(NESTED, manifest.name, file)}`,
  ]);
}

function thirdPartiesOf(users: Package[], { packages }: Workspace): Record<string, string> {
  const wanted = new Map<string, { range: string; user: string }>();
  for (const { manifest } of users) {
    for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
      if (packages.has(name) || CARRIED.includes(name)) continue;
      const earlier = wanted.get(name);
      if (earlier && earlier.range !== range) {
        throw new Error(
          `${earlier.user} wants ${name} ${earlier.range}, and ${manifest.name} wants ${range}. An install holds one copy, so give both the same range.`,
        );
      }
      wanted.set(name, { range, user: manifest.name });
    }
  }
  const byName = [...wanted].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(byName.map(([name, { range }]) => [name, range]));
}
