import path from "node:path";
import { pathToFileURL } from "node:url";
import { findChromium } from "@seatrial/browser";
import { merge, regenerate } from "@seatrial/report";
import { tempFolder } from "@seatrial/testing";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { edit, HOSTILE } from "./helpers.ts";
import { BLOCKED, FAILED, PIXEL, type Sample, writeCampaign } from "./sample.ts";

const PHONE = { width: 360, height: 740 };
const EVERY_STATUS: Sample = {
  suite: {
    paid: true,
    matrix: { agent: ["claude", "codex"], region: ["eu", "us", "asia"] },
    unsupported: ({ agent, region }) => (agent === "codex" && region === "asia" ? "Not offered there" : undefined),
  },
  ids: ["smoke/claude", "smoke/codex/eu"],
  tries: {
    "smoke/claude/eu": [
      { model: "old-model", usage: { model: { status: "reported", costCents: 25 } } },
      {
        ...FAILED,
        model: "new-model",
        usage: { model: { status: "partial", costCents: 50 } },
        waits: [{ kind: "provider_sign_in", outcome: "completed", startMs: 10, durationMs: 300 }],
        diagnostics: ["http_timeout"],
        findings: [{ code: "key_on_disk", path: "home/auth.json" }],
        providerCalls: [{ kind: "turn", status: 429, durationMs: 20 }],
        resources: [{ fixture: "project", tag: "t", id: "p-17", status: "removed" }],
        files: { "last page (1).png": PIXEL, "server.log": { file: "/no/such/file" } },
      },
    ],
    "smoke/claude/us": [{ usage: { model: { status: "unpriced", inputTokens: 9 } } }],
    "smoke/claude/asia": [BLOCKED],
    "smoke/codex/eu": [],
  },
};

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await findChromium({}) });
});
afterAll(() => browser.close());

/** The test fails if the page logs an error, breaks its policy or asks for anything but a file beside it. */
async function open(folder: string, fragment = ""): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(100_000);
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(pathToFileURL(folder).href) || complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(pathToFileURL(path.join(folder, "dashboard.html")).href + fragment);
  return page;
}

async function violations(page: Page): Promise<unknown> {
  await page.evaluate(axe.source);
  return page.evaluate(
    "axe.run({ preload: false }).then((all) => all.violations.map((one) => [one.id, one.nodes[0].html]))",
  );
}

const listed = (page: Page) => expect.poll(() => page.locator(".cells .id").allTextContents(), { timeout: 60_000 });
const overflows = (page: Page) =>
  page.evaluate("[...document.querySelectorAll('html, dialog')].some((box) => box.scrollWidth > box.clientWidth)");

test("the page gives the verdict, causes, statuses that differ in shape, and honest spend", async () => {
  const page = await open(await writeCampaign(tempFolder(), EVERY_STATUS));
  expect(await page.locator("h1").textContent()).toMatch(/^Not qualified: of 5 required cells, 1 failed/);
  expect(await page.locator(".cause").first().innerText()).toMatch(
    /sum is wrong.*run log.*run --id smoke\/claude\/eu/s,
  );
  expect(
    await page.evaluate("new Set([...document.querySelectorAll('.tile path')].map((p) => p.outerHTML)).size"),
  ).toBe(6);
  expect(await page.locator(".chart").last().innerText()).toMatch(/at least \$0.75\s+1 partial, 1 unpriced/);
  expect(await page.getByRole("region", { name: "Gaps" }).innerText()).toContain("Not offered there");
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'none'(?!.*unsafe)/);
});

test("a cell shows all that is known of each attempt, also from a merge", async () => {
  const out = tempFolder();
  await merge([await writeCampaign(tempFolder(), EVERY_STATUS)], { out });
  const page = await open(out, "#cell=smoke/claude/eu");
  await page.getByText("Manifest").waitFor();
  const text = await page.getByRole("dialog").innerText();
  for (const part of [
    "old-model",
    "a person to sign in",
    "http_timeout",
    "home/auth.json",
    "429",
    "p-17",
    "server.log",
  ]) {
    expect(text).toContain(part);
  }
  expect(await page.evaluate("document.images[0].decode().then(() => document.images[0].naturalWidth)")).toBe(1);
  await page.getByRole("button", { name: "1 Passed" }).click();
  await page.getByText("$0.25 (reported)").waitFor();
});

test("it works by keyboard, and the URL holds the search, the filters, the axes and the open cell", async () => {
  const page = await open(await writeCampaign(tempFolder(), EVERY_STATUS));
  await page.locator(".tile[tabindex='0']").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog", { name: "smoke/codex/us" }).waitFor();
  await page.keyboard.press("Escape");
  await page.waitForURL((url) => !url.hash.includes("cell="));
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Not selected: smoke/codex/us");

  await page.keyboard.type("/CLAUDE u");
  await listed(page).toHaveLength(3);
  await page.getByRole("button", { name: "Passed" }).press("Space");
  await page.getByLabel("region").first().selectOption("columns");
  await page.reload();
  await listed(page).toEqual(["smoke/claude/us"]);
  expect(await page.getByRole("columnheader", { name: "us", exact: true }).count()).toBe(1);
  await page.getByRole("button", { name: "Clear filters" }).click();
  await listed(page).toHaveLength(6);
});

test("it passes axe in light and dark, on a phone, and with a cell open", async () => {
  const page = await open(await writeCampaign(tempFolder(), { ...EVERY_STATUS, rehearsal: true }));
  expect(await page.locator("header").innerText()).toMatch(/^REHEARSAL/);
  for (const isOpen of [false, true]) {
    if (isOpen) await page.locator(".cause a").first().click();
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize({ width: 1280, height: 900 });
    expect(await violations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize(PHONE);
    expect(await violations(page)).toEqual([]);
    expect(await overflows(page)).toBe(false);
  }
});

test("a large matrix is combined and drills down, and printing lists past the first page", async () => {
  const matrix = { agent: ["a", "b"], n: [...Array(75).keys()] };
  const page = await open(await writeCampaign(tempFolder(), { suite: { matrix }, tries: { "smoke/b/70": [FAILED] } }));
  await listed(page).toHaveLength(25);
  await page.evaluate(
    "addEventListener('beforeprint', () => { self.printed = document.querySelectorAll('.cells .id').length })",
  );
  await page.pdf();
  expect(await page.evaluate("self.printed")).toBe(150);
  await page.getByRole("link", { name: "1 failed" }).click();
  await page.getByRole("link", { name: "Failed 1.0 s: smoke/b/70" }).click();
  await page.getByRole("dialog").getByText("run --id smoke/b/70").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("an edited attempt shows as invalid, with the file that changed", async () => {
  const folder = await writeCampaign(tempFolder());
  edit(folder, "cells/smoke/codex/us/attempt-1/result.json", "1000", "1001");
  await regenerate(folder);
  const page = await open(folder);
  expect(await violations(page)).toEqual([]);
  await page.getByRole("link", { name: "Invalid: smoke/codex/us" }).click();
  expect(await page.getByRole("dialog").innerText()).toMatch(/result\.json\s+changed/);
});

test("hostile text stays text, and breaks no layout", async () => {
  const page = await open(
    await writeCampaign(tempFolder(), HOSTILE),
    "#cell=smoke/claude/eu&attempt=x&sort=constructor",
  );
  await page.getByText("Provenance").waitFor();
  await page.setViewportSize(PHONE);
  const text = await page.locator("body").innerText();
  expect(text).toContain("<img src=x onerror=alert(1)>");
  expect(text).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
  expect(await page.locator("img").count()).toBe(0);
  expect(await overflows(page)).toBe(false);
});
