import { existsSync, globSync, readFileSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { copyPackage } from "../src/assemble.ts";
import { readWorkspace } from "../src/workspace.ts";

test("every link in the pages that ship leads to a file that ships", () => {
  const workspace = readWorkspace();
  const { folder, manifest } = workspace.root;
  const into = tempFolder();
  const files = manifest.files.filter((name) => name !== "dist");
  copyPackage({ folder, manifest: { ...manifest, files } }, into, workspace);
  const targets = globSync(path.join(into, "**/*.md")).flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link = ""]) =>
      path.resolve(page, "..", link),
    ),
  );
  expect(targets).toContain(path.join(into, "packages/provider/README.md"));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  expect(existsSync(path.join(into, "packages/provider/src"))).toBe(false);
});
