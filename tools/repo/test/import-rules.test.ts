import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { findForbiddenImports } from "../src/import-rules.ts";

test.each([
  ["packages/evidence", 'import { a } from "@seatrial/redaction";', 0],
  ["apps/cli", 'import { a } from "@seatrial/runner";', 0],
  ["suites/agents", 'import { a } from "@seatrial/core/http";', 0],
  ["packages/core", 'import { a } from "@seatrial/redaction";', 1],
  ["suites/agents", 'await import("@seatrial/runner");', 1],
  ["packages/oracle", 'export { a } from "../../core/src/index.ts";', 1],
])("%s with %s has %i forbidden imports", (folder, source, count) => {
  const root = tempFolder();
  mkdirSync(path.join(root, folder, "src"), { recursive: true });
  writeFileSync(path.join(root, folder, "src/index.ts"), source);
  expect(findForbiddenImports(root)).toHaveLength(count);
});
