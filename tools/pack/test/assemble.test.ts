import { existsSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { copyPackage } from "../src/assemble.ts";
import { readWorkspace } from "../src/workspace.ts";

test("the libraries' pages, to which the manual links, ship beside it", () => {
  const workspace = readWorkspace();
  const { folder, manifest } = workspace.root;
  const into = tempFolder();
  copyPackage(
    { folder, manifest: { ...manifest, files: manifest.files.filter((name) => name !== "dist") } },
    into,
    workspace,
  );
  expect(existsSync(path.join(into, "docs/../packages/provider/README.md"))).toBe(true);
  expect(existsSync(path.join(into, "packages/provider/src"))).toBe(false);
});
