import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import suite from "../../src/paperclip.ts";

interface Listing {
  cells: { id: string }[];
  gaps: { id: string; reason: string }[];
}

test("lists 116 cells, and the other adapters as gaps", async () => {
  const { cells, gaps }: Listing = JSON.parse(
    (await createCli().run(["list", "--suite", "paperclip", "--json"])).stdout,
  );
  const ids = cells.map(({ id }) => id);
  const byAgent = Object.groupBy(ids, (id) => id.split("/")[1] as string);
  expect(Object.fromEntries(Object.entries(byAgent).map(([agent, own]) => [agent, own?.length]))).toEqual({
    claude: 40,
    codex: 32,
    grok: 16,
    gemini: 4,
    opencode: 16,
    hermes: 8,
  });
  expect(ids).toContain("paperclip/claude/legacy/local/apps/api-key");
  expect(ids.filter((id) => /\/local\/.*\/subscription$/.test(id))).toHaveLength(12);

  const count = (reason: RegExp): number => gaps.filter((gap) => reason.test(gap.reason)).length;
  expect([count(/^Unsupported/), count(/^Excluded/)]).toEqual([4, 8]);
  expect(gaps.find(({ id }) => id === "paperclip/gemini/native/local/apps/api-key")?.reason).toMatch(/native runner/);
});

test("is paid and explicit", () => {
  expect(suite).toMatchObject({ paid: true, explicit: true, rehearsable: true });
});

test("explains every code that its driver gives", () => {
  const files = globSync(path.join(import.meta.dirname, "../../src/paperclip/**/*.ts"));
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const given = [...source.matchAll(/(?:code: |CellFailure\(|CellBlocked\("\w+", )"(\w+)"/g)].map(([, code]) => code);
  expect(given.length).toBeGreaterThan(15);
  const fromCore = ["sign_in_abandoned"];
  expect(given.filter((code = "") => !(code in (suite.codes ?? {})) && !fromCore.includes(code))).toEqual([]);
});
