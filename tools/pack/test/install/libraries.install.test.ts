import { readFileSync } from "node:fs";
import path from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, test } from "vitest";
import { tarballOf } from "../../src/tarballs.ts";
import { librariesOf, type Package, siblingsOf } from "../../src/workspace.ts";
import { OLDEST } from "./nodes.ts";
import { Project, workspace } from "./project.ts";

const ATTW = path.resolve(import.meta.dirname, "../../node_modules/.bin/attw");
const libraries = librariesOf(workspace);
const named = (found: Package): [string, Package] => [found.manifest.name, found];

test.each([workspace.cli, ...libraries].map(named))("%s passes publint and are-the-types-wrong", async (_, packed) => {
  const file = tarballOf(packed, workspace);
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(file)).buffer } });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  using project = new Project();
  await project.run(ATTW, file, "--profile", "esm-only", "--no-definitely-typed");
});

test.each(libraries.map(named))("%s installs with its siblings alone on the oldest Node", async (name, library) => {
  using project = new Project(OLDEST);
  const needed = [library, ...siblingsOf(library, workspace)];
  await project.npm("install", ...needed.map((packed) => tarballOf(packed, workspace)));

  expect(project.has(`node_modules/${name}/LICENSE`)).toBe(true);
  expect(project.has("node_modules/seatrial")).toBe(false);
  expect(project.has("node_modules/playwright-core")).toBe(name === "@seatrial/browser");
  for (const names of await project.exportsOf(library)) expect(names).not.toEqual([]);
  for (const command of Object.keys(library.manifest.bin ?? {})) {
    expect(await project.run(`node_modules/.bin/${command}`, "--help")).toContain(`Usage: ${command}`);
  }
  await project.checkTypes(library);
});
