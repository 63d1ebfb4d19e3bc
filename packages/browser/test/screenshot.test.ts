import { findCommand } from "@seatrial/process";
import { createRedactor } from "@seatrial/redaction";
import { fakeSecret } from "@seatrial/testing";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { guardedScreenshot, type OwnedBrowser, openBrowser, type Page, type ScreenshotGuard } from "../src/index.ts";
import { serve } from "./helpers.ts";

const secret = fakeSecret();
const [head, rest] = [secret.slice(0, 9), secret.slice(9)];
const joined = `"${head}" + "${rest}"`;
const redactor = createRedactor({ secrets: [secret] });

// Full Chromium, where there is one: unlike the headless shell, it gives another site's frame its own process.
let browser: OwnedBrowser;
beforeAll(async () => {
  browser = await openBrowser({ executablePath: findCommand("chromium") });
});
afterAll(() => browser.close());

async function show(html: string): Promise<{ page: Page; guard: ScreenshotGuard }> {
  const pages = { "/task": html, "/secret": `<p>${secret}`, "/outer": '<iframe src="/secret"></iframe>' };
  const origin = await serve(pages);
  pages["/task"] = html.replaceAll("OTHER_SITE", origin.replace("127.0.0.1", "localhost"));
  const session = await browser.newSession();
  onTestFinished(() => session.close());
  await session.page.goto(`${origin}/task?tab=1#end`);
  return { page: session.page, guard: { origin, path: "/task", redactor } };
}

test("captures a clean page with frames, whatever its scripts hold", async () => {
  const html = `<p>Done<iframe src="/a"></iframe><iframe src="OTHER_SITE/b"></iframe><script>"${secret}"</script>`;
  const { page, guard } = await show(html);
  expect((await guardedScreenshot(page, guard)).subarray(1, 4).toString()).toBe("PNG");
});

test.each([
  ["text", `<p>key: ${secret}`],
  ["hidden text", `<p hidden>${secret}`],
  ["text split over elements", `<p><b>${head}</b><wbr>&shy;<i>${rest}</i>`],
  ["text split over flex items", `<p style="display:flex"><span>${head}</span><span>${rest}</span>`],
  ["generated content", `<style>p::after { content: "${secret}" }</style><p>`],
  ["a password field", `<input type="password" id="f"><script>f.value = ${joined}</script>`],
  ["a text area", `<textarea id="f"></textarea><script>f.value = ${joined}</script>`],
  ["a placeholder", `<input placeholder="${secret}">`],
  ["a list of options", `<select><option>${secret}</select>`],
  ["a closed shadow root", `<p id="f"></p><script>f.attachShadow({ mode: "closed" }).append(${joined})</script>`],
  ["a frame", '<iframe src="/secret"></iframe>'],
  ["a frame inside another site's frame", '<iframe src="OTHER_SITE/outer"></iframe>'],
])("refuses a secret in %s, before any capture", async (_, html) => {
  const { page, guard } = await show(html);
  const capture = vi.spyOn(page, "screenshot");
  const refusal = { code: "secret_on_page", message: expect.not.stringContaining(head) };
  await expect(guardedScreenshot(page, guard)).rejects.toMatchObject(refusal);
  expect(capture).not.toHaveBeenCalled();
});

test.each([{ path: "/tas" }, { path: "/task/1" }, { origin: "http://127.0.0.1:1" }])(
  "refuses where %j is expected",
  async (change) => {
    const { page, guard } = await show("<p>Done");
    await expect(guardedScreenshot(page, { ...guard, ...change })).rejects.toMatchObject({ code: "wrong_page" });
  },
);

test.each([
  ["secret_on_page", `document.body.append(${joined})`],
  ["wrong_page", 'history.pushState(null, "", "/oauth")'],
])("gives %s when the page changes during the capture", async (code, change) => {
  const { page, guard } = await show("<p>Done");
  const capture = page.screenshot.bind(page);
  vi.spyOn(page, "screenshot").mockImplementation((options) => page.evaluate(change).then(() => capture(options)));
  await expect(guardedScreenshot(page, guard)).rejects.toMatchObject({ code });
});

test("refuses a page that does not answer, or is closed", async () => {
  const { page, guard } = await show("<p>Done");
  await page.route("**/never", () => {});
  const blocked = page.waitForRequest("**/never");
  page.evaluate('const r = new XMLHttpRequest(); r.open("GET", "/never", false); r.send()').catch(() => {});
  await blocked;
  await expect(guardedScreenshot(page, { ...guard, timeoutMs: 200 })).rejects.toMatchObject({
    code: "page_unreadable",
  });
  await page.close();
  await expect(guardedScreenshot(page, guard)).rejects.toMatchObject({ code: "page_unreadable" });
});
