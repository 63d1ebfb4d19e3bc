import { writeFileSync } from "node:fs";
import path from "node:path";
import { findChromium } from "@seatrial/browser";
import { createHttpClient } from "@seatrial/core";
import { findCommand, freePort } from "@seatrial/process";
import { startScriptedModel } from "@seatrial/provider";
import { fakeSecret, isSample, tempFolder } from "@seatrial/testing";
import { chromium } from "playwright";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { startServer } from "../../src/paperclip/managed/server.ts";
import { proxyVariables, startRehearsalProxy } from "../../src/paperclip/rehearsal/proxy.ts";
import { deliverToPaperclip } from "../../src/paperclip/rehearsal/script.ts";
import { CLAUDE, cliWith, ownServer, rehearse, resultsOf, startDisplay, VERSION } from "./real.ts";

const CELL = `${CLAUDE}/agent/api-key`;
const operator = { name: "Operator", email: "operator@example.test", password: fakeSecret() };
let target: object;

/** A headed browser, and a person who fills Paperclip's login page in once it shows. */
async function attendedBrowser(): Promise<{ browser: object; logIn(): Promise<void> }> {
  const port = await freePort();
  const executablePath = path.join(tempFolder(), "chromium");
  const program = await findChromium({ headed: true });
  writeFileSync(executablePath, `#!/bin/sh\nexec "${program}" --remote-debugging-port=${port} "$@"\n`, { mode: 0o755 });
  async function logIn(): Promise<void> {
    const patience = { timeout: 120_000, interval: 250 };
    const seen = await vi.waitFor(() => chromium.connectOverCDP(`http://127.0.0.1:${port}`), patience);
    const pages = () => seen.contexts().flatMap((context) => context.pages());
    const page = await vi.waitUntil(() => pages().find((one) => one.url().includes("/auth")), patience);
    await page.getByLabel("Email").fill(operator.email);
    await page.getByLabel("Password").fill(operator.password);
    await page.getByLabel("Password").press("Enter");
  }
  return { browser: { headed: true, executablePath }, logIn };
}

describe.skipIf(isSample)("a server in authenticated mode", () => {
  beforeAll(async () => {
    const model = await startScriptedModel({ script: deliverToPaperclip });
    const [proxy, own] = [await startRehearsalProxy(model.url), ownServer()];
    const certificateFile = path.join(own.folder, "authority.pem");
    writeFileSync(certificateFile, proxy.certificate);
    const env = { ...proxyVariables(proxy.url, certificateFile), BETTER_AUTH_SECRET: fakeSecret() };
    const baseURL = await startServer({ ...own, env, deploymentMode: "authenticated" });

    const http = createHttpClient({ baseURL, headers: { origin: baseURL } });
    const signedUp = await http.request("/api/auth/sign-up/email", { json: operator });
    const cookies = signedUp.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    await http.request("/api/bootstrap/claim", { json: {}, headers: { cookie: cookies.join("; ") } });
    target = {
      mode: "attach",
      baseURL,
      expectedVersion: VERSION,
      deploymentMode: "authenticated",
      preparedForRehearsal: true,
    };
    return () => own.remove().then(proxy.close).then(model.close);
  });

  test("wants a person when the browser is headless", async () => {
    const cli = cliWith({ target });
    expect((await cli.run(rehearse(CELL))).exitCode).toBe(3);
    expect(resultsOf(cli)).toMatchObject([{ outcome: "awaiting_user", code: "sign_in_needs_person" }]);
  });

  describe.skipIf(findCommand("Xvfb") === undefined)("with a person (needs Xvfb)", () => {
    test("goes on after the hand-off", async () => {
      const display = await startDisplay();
      vi.stubEnv("DISPLAY", display.DISPLAY);
      const { browser, logIn } = await attendedBrowser();
      const cli = cliWith({ target, browser });
      const [{ exitCode, output }] = await Promise.all([cli.run(rehearse(CELL), display), logIn()]);
      expect(exitCode, output).toBe(0);
      expect(resultsOf(cli)).toMatchObject([{ assisted: true, target: { version: VERSION }, cleanup: "passed" }]);
    });

    test("runs unattended after seatrial login", async () => {
      const display = await startDisplay();
      vi.stubEnv("DISPLAY", display.DISPLAY);
      const { browser, logIn } = await attendedBrowser();
      const profileDir = path.join(tempFolder(), "profile");
      const cli = cliWith({ target, browser: { ...browser, profileDir } });
      const [login] = await Promise.all([
        cli.run(["login", "--suite", "paperclip", "--config", "qa.json"], display),
        logIn(),
      ]);
      expect(login.exitCode, login.output).toBe(0);

      cli.write("qa.json", { target, browser: { profileDir } });
      const { exitCode, output } = await cli.run(rehearse(CELL));
      expect(exitCode, output).toBe(0);
      expect(resultsOf(cli)).toMatchObject([{ assisted: false, browserFreshness: "signed-in" }]);
    });
  });
});
