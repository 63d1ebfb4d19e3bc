import { expect, test } from "vitest";
import { versionMismatch } from "../src/config.ts";

test.each([
  [{}, "1.2.3", undefined],
  [{ expectedVersion: "v1.2.3" }, "1.2.3", undefined],
  [{ expectedVersion: "1.2.3" }, "v1.2.3", undefined],
  [{ expectedVersion: "1.2" }, "1.2.3", "it is not version 1.2"],
  [{ expectedCommit: "0123abc" }, "1.2.3", "it reports a version, and no commit"],
  [{ expectedCommit: "0123abc", expectedVersion: "1.2.3" }, "1.2.3", "it reports a version, and no commit"],
])("%j against the version %s", (expected, version, mismatch) => {
  expect(versionMismatch({ mode: "attach", baseURL: "https://target.example", ...expected }, version)).toBe(mismatch);
});
