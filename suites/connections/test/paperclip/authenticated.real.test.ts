import { writeFileSync } from "node:fs";
import path from "node:path";
import { createHttpClient } from "@seatrial/core";
import { startScriptedModel } from "@seatrial/provider";
import { fakeSecret, isSample, tempFolder } from "@seatrial/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { startServer } from "../../src/paperclip/managed/server.ts";
import { proxyVariables, startRehearsalProxy } from "../../src/paperclip/rehearsal/proxy.ts";
import { deliverToPaperclip } from "../../src/paperclip/rehearsal/script.ts";
import { type Desktop, desktop, hasDesktop } from "../desktop.ts";
import { CLAUDE, cliWith, ownServer, rehearse, resultsOf, VERSION } from "./real.ts";

const CELL = `${CLAUDE}/agent/api-key`;
const operator = { name: "Operator", email: "operator@example.test", password: fakeSecret() };
let target: object;

async function logIn({ pageAt }: Desktop): Promise<void> {
  const page = await pageAt("/auth");
  await page.getByLabel("Email").fill(operator.email);
  await page.getByLabel("Password").fill(operator.password);
  await page.getByLabel("Password").press("Enter");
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

  describe.skipIf(!hasDesktop)("with a person (needs Xvfb and chromium)", () => {
    test("goes on after the hand-off", async () => {
      const desk = await desktop();
      const { browser, env } = desk;
      const cli = cliWith({ target, browser });
      const [{ exitCode, output }] = await Promise.all([cli.run(rehearse(CELL), env), logIn(desk)]);
      expect(exitCode, output).toBe(0);
      expect(resultsOf(cli)).toMatchObject([{ assisted: true, target: { version: VERSION }, cleanup: "passed" }]);
    });

    test("runs unattended after seatrial login", async () => {
      const desk = await desktop();
      const { browser, env } = desk;
      const profileDir = path.join(tempFolder(), "profile");
      const cli = cliWith({ target, browser: { ...browser, profileDir } });
      const [login] = await Promise.all([
        cli.run(["login", "--suite", "paperclip", "--config", "qa.json"], env),
        logIn(desk),
      ]);
      expect(login.exitCode, login.output).toBe(0);

      cli.write("qa.json", { target, browser: { profileDir } });
      const { exitCode, output } = await cli.run(rehearse(CELL));
      expect(exitCode, output).toBe(0);
      expect(resultsOf(cli)).toMatchObject([{ assisted: false, browserFreshness: "signed-in" }]);
    });
  });
});
