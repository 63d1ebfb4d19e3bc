import { expect, test } from "vitest";
import { rootManifest, shippedManifest } from "../src/manifests.ts";
import { librariesOf, type Manifest, readWorkspace, siblingsOf, type Workspace } from "../src/workspace.ts";

const actual = readWorkspace();

function workspaceOf(...manifests: (Partial<Manifest> & { name: string })[]): Workspace {
  const packages = manifests.map((given) => ({ folder: "", manifest: { version: "1.2.3", files: [], ...given } }));
  const [cli = actual.cli] = packages;
  return { root: actual.root, cli, packages: new Map(packages.map((found) => [found.manifest.name, found])) };
}

test("the root's manifest is in step with the workspace", () => {
  expect(actual.root.manifest, "Run `pnpm pack:sync`").toEqual(rootManifest(actual));
});

test("npm can install the root, which it does for a git URL", () => {
  expect(JSON.stringify(actual.root.manifest)).not.toMatch(/"(workspace|catalog):/);
});

test("the command ships nothing beside dist, which is all that the root takes from it", () => {
  expect(actual.cli.manifest.files).toEqual(["dist"]);
});

test("no library needs a package that has no tarball", () => {
  const needed = librariesOf(actual).flatMap((library) => siblingsOf(library, actual));
  expect(needed.filter(({ manifest }) => manifest.private)).toEqual([]);
});

test("the root takes the commands and third parties of all that the command reaches, and of nothing else", () => {
  const { bin, dependencies } = rootManifest(
    workspaceOf(
      { name: "cli", bin: { main: "./dist/bin.js" }, dependencies: { "@x/a": "workspace:*", zod: "^4" } },
      { name: "@x/a", dependencies: { "@x/b": "workspace:*", zod: "^4" }, devDependencies: { pino: "^9" } },
      { name: "@x/b", bin: { other: "./dist/bin.js" }, dependencies: { jiti: "^2" } },
      { name: "@x/unused", dependencies: { yauzl: "^3" } },
    ),
  );
  expect(bin).toEqual({ main: "./dist/bin.js", other: "./dist/node_modules/@x/b/dist/bin.js" });
  expect(dependencies).toEqual({ jiti: "^2", zod: "^4" });
});

test("two ranges of one third party are refused", () => {
  const workspace = workspaceOf(
    { name: "cli", dependencies: { "@x/a": "workspace:*", zod: "^4" } },
    { name: "@x/a", dependencies: { zod: "^3" } },
  );
  expect(() => rootManifest(workspace)).toThrow("cli wants zod ^4, and @x/a wants ^3");
});

test("a shipped manifest has its siblings as optional peers, and no scripts", () => {
  const dependencies = { "@x/a": "workspace:*", zod: "^4" };
  const workspace = workspaceOf({ name: "cli", scripts: { prepare: "x" }, dependencies }, { name: "@x/a" });
  expect(shippedManifest(workspace.cli.manifest, workspace)).toEqual({
    ...{ name: "cli", version: "1.2.3", files: [] },
    dependencies: { zod: "^4" },
    peerDependencies: { "@x/a": "1.2.3" },
    peerDependenciesMeta: { "@x/a": { optional: true } },
  });
});
