import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { fakeSecret, filesIn, tempFolder } from "@seatrial/testing";
import { unzipSync } from "fflate";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { createRedactor } from "../../src/index.ts";

const MODULES = path.resolve(import.meta.dirname, "../../node_modules");
const PLAYWRIGHT = path.join(MODULES, "playwright/cli.js");
const executablePath =
  process.env.SEATRIAL_BROWSER ?? ["/usr/bin/chromium-headless-shell"].find((file) => existsSync(file));

const SPEC = `
  import { expect, test } from "playwright/test";
  test("signs in", async ({ page }) => {
    await page.goto(process.env.SITE);
    await page.fill("#password", process.env.PASSWORD);
    await page.click("button");
    await expect(page.locator("h1")).toHaveText("Welcome back");
    expect(process.env.PASSWORD).toBe("something else");
  });`;

test("a trace and an HTML report come out clean, and still open in Playwright's viewers", async () => {
  const [stem, session] = [fakeSecret().slice(0, 10), fakeSecret()];
  const password = `${stem}"&é /${fakeSecret().slice(0, 8)}`;
  const project = tempFolder();
  const env = { PATH: process.env.PATH, HOME: project, SITE: await serveSignIn(session), PASSWORD: password };
  await runFailingTest(project, env);
  const files = filesIn(path.join(project, "report"));
  expect(unpackedText(files)).toContain(stem);
  expect(unpackedText(files)).toContain(session);

  // The session cookie is not registered.
  const redactor = createRedactor({ secrets: [password] });
  const changed: string[] = [];
  for (const file of files) {
    if ((await redactor.scanFile(file)).length > 0) changed.push(path.extname(file));
    await redactor.file(file, file);
    expect(await redactor.scanFile(file)).toEqual([]);
  }
  expect(changed).toEqual(expect.arrayContaining([".html", ".zip"]));
  expect(changed).not.toContain(".js");
  for (const secret of [stem, password.slice(-8), session]) expect(unpackedText(files).includes(secret)).toBe(false);

  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await serveReport(project, env));
  await page.getByRole("link", { name: "signs in" }).click();
  await page.getByText('Received: "[REDACTED]"').first().waitFor();
  await page.goto(
    await page.getByRole("link", { name: "View Trace" }).evaluate((link) => (link as { href?: string }).href ?? ""),
  );
  await page.getByRole("treeitem").filter({ hasText: "[REDACTED]" }).first().waitFor();
  await page.getByRole("treeitem").filter({ hasText: "toHaveText" }).last().click();
  await page.frameLocator("iframe.snapshot-visible").getByText("Welcome back").waitFor();
});

async function serveSignIn(session: string): Promise<string> {
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "set-cookie": `sid=${session}; HttpOnly` });
    const form = '<form method="post"><input id="password" name="password" type="password"><button>Go</button></form>';
    response.end(request.method === "POST" ? "<h1>Welcome back</h1>" : form);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function runFailingTest(project: string, env: NodeJS.ProcessEnv): Promise<void> {
  const config = {
    reporter: [["html", { open: "never", outputFolder: "report" }]],
    use: { trace: "on", launchOptions: { executablePath: executablePath ?? chromium.executablePath() } },
  };
  symlinkSync(MODULES, path.join(project, "node_modules"));
  writeFileSync(path.join(project, "playwright.config.mjs"), `export default ${JSON.stringify(config)};`);
  writeFileSync(path.join(project, "sign-in.spec.mjs"), SPEC);
  await expect(
    promisify(execFile)(process.execPath, [PLAYWRIGHT, "test"], { cwd: project, env }),
  ).rejects.toMatchObject({ code: 1 });
}

async function serveReport(project: string, env: NodeJS.ProcessEnv): Promise<string> {
  const args = [PLAYWRIGHT, "show-report", "report", "--host", "127.0.0.1", "--port", "0"];
  const viewer = spawn(process.execPath, args, { cwd: project, env });
  onTestFinished(() => void viewer.kill());
  let printed = "";
  viewer.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\/\/[\d.:]+\d/);
  return /http:\/\/[\d.:]+\d/.exec(printed)?.[0] ?? "";
}

/** Unpacks with a library of its own, so that the check does not lean on the redactor. */
function unpackedText(files: string[]): string {
  const open = (content: Buffer): string => {
    const embedded = /zip;base64,(UEsDB[\w+/=]+)/.exec(content.toString())?.[1];
    const archive = embedded ? Buffer.from(embedded, "base64") : content.subarray(0, 2).toString() === "PK" && content;
    return (
      content +
      Object.values(archive ? unzipSync(archive) : {})
        .map((entry) => open(Buffer.from(entry)))
        .join()
    );
  };
  return files.map((file) => open(readFileSync(file))).join();
}
