import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { loadConfig } from "@seatrial/core";
import { tempFolder, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";
import { codesPage } from "../src/codes-page.ts";

const pages = globSync(["*.md", "docs/**/*.md", "{apps,packages,suites}/*/README.md"], { cwd: workspaceRoot });
const textOf = (page: string): string => readFileSync(path.join(workspaceRoot, page), "utf8");

test("the page of codes is current (pnpm docs:codes)", async () => {
  expect(textOf("docs/outcomes-and-codes.md")).toBe(await codesPage());
});

test("every link leads to a file", () => {
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, link = ""]) => !existsSync(path.join(workspaceRoot, path.dirname(page), link)))
      .map(([, link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

const configs = pages.flatMap((page) =>
  [...textOf(page).matchAll(/^```jsonc\n(.*?)^```$/gms)].map(([, text = ""]) => ({ page, text })),
);

test.each(configs)("a config in $page is valid", ({ text }) => {
  const file = path.join(tempFolder(), "seatrial.jsonc");
  writeFileSync(file, text);
  expect(() => loadConfig(file)).not.toThrow();
});
