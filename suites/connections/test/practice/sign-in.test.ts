import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type Cli, createCli, tempFolder } from "@seatrial/testing";
import type { Page } from "playwright";
import { describe, expect, test, vi } from "vitest";
import { desktop, hasDesktop } from "../desktop.ts";
import {
  allOutput,
  CELLS,
  resultOf,
  resultsOf,
  runArguments,
  startGateway,
  startPlatform,
  startProxy,
  turnGate,
} from "./helpers.ts";

const WAITING = "is waiting for you";
const PATIENTLY = { timeout: 100_000 };
const SCRIPTED_LOGIN = `<form><label>Password <input name="password"></label><button>Log in</button></form>
<script>
  onsubmit = async (event) => {
    event.preventDefault();
    await fetch("/login", { method: "POST", body: new URLSearchParams(new FormData(event.target)), redirect: "manual" });
    await fetch("/profile");
    location.assign("/");
  };
</script>`;

async function logIn(page: Page, password: string): Promise<void> {
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Log in" }).click({ noWaitAfter: true });
}

function progressOf(cli: Cli): string {
  return readFileSync(path.join(cli.campaigns().at(-1) ?? "", "progress.json"), "utf8");
}

test("headless, a subscription and a target's login are awaiting_user at once", async () => {
  const [subscribing, loggingIn, platform] = [createCli(), createCli(), await startPlatform("--login")];
  await Promise.all([
    subscribing.run([...runArguments(subscribing, {}, "apps/subscription"), "--rehearse"]),
    loggingIn.run([...runArguments(loggingIn, { target: platform.target }), "--rehearse"], platform.env),
  ]);
  for (const cli of [subscribing, loggingIn]) {
    expect(resultOf(cli)).toMatchObject({
      outcome: "awaiting_user",
      code: "sign_in_needs_person",
      assisted: false,
      waits: [],
    });
  }
});

describe.skipIf(!hasDesktop)("headed, which needs Xvfb and chromium", () => {
  test("a person logs in and connects a subscription, and nothing from either sign-in is kept", async () => {
    const [cli, platform, { env, browser, pageAt }] = [createCli(), await startPlatform("--login"), await desktop()];
    const config = { browser, target: { ...platform.target, tokenEnv: undefined } };
    const running = cli.start([...runArguments(cli, config, "agent/subscription"), "--rehearse"], env);

    await running.printed("Sign in as qa-account: use the login page");
    await vi.waitFor(() => expect(progressOf(cli)).toContain("qa-account"), PATIENTLY);
    const page = await pageAt("/login");
    await logIn(page, platform.env.PRACTICE_PASSWORD);

    await running.printed("Sign in as qa-account: connect the openai subscription");
    const code = await page.locator(".code").innerText(PATIENTLY);
    const cookie = await page
      .context()
      .newCDPSession(page)
      .then((session) => session.send("Network.getCookies"));
    const signInPath = new URL(page.url()).pathname;
    const popup = page.context().waitForEvent("page", PATIENTLY);
    await page.getByRole("link", { name: "Open the provider" }).click();
    await (await popup).getByRole("button", { name: "Allow" }).click({ noWaitAfter: true });

    const finished = await running.finished;
    expect(resultOf(cli), finished.output).toMatchObject({
      outcome: "passed",
      assisted: true,
      waits: [
        { kind: "target_login", outcome: "completed" },
        { kind: "provider_sign_in", outcome: "completed" },
      ],
    });
    const kept = allOutput(cli, finished);
    for (const text of [
      code,
      signInPath,
      "/provider/device",
      cookie.cookies[0]?.value ?? "",
      platform.env.PRACTICE_PASSWORD,
    ]) {
      expect(kept).not.toContain(text);
    }
    expect(await platform.statuses(resultOf(cli).details?.companyId, "connections")).toEqual(["revoked"]);
  });

  test("a login page that goes on by itself, after the login took, does not cut off the journey's first page", async () => {
    const [cli, platform, { env, browser, pageAt }] = [createCli(), await startPlatform("--login"), await desktop()];
    const [asked, movedOn] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const baseURL = await startProxy(platform.target.baseURL, async ({ line, forward }) => {
      if (line === "GET /login") return new Response(SCRIPTED_LOGIN, { headers: { "content-type": "text/html" } });
      if (line === "GET /profile") await asked.promise;
      if (line === "GET /") movedOn.resolve();
      if (line.endsWith("/apps")) {
        asked.resolve();
        // A page that is gone never moves on.
        await Promise.race([movedOn.promise, delay(2000)]);
      }
      return forward();
    });
    const config = { browser, target: { ...platform.target, baseURL, tokenEnv: undefined } };
    const running = cli.start([...runArguments(cli, config), "--rehearse"], env);
    await running.printed(WAITING);
    await logIn(await pageAt("/login"), platform.env.PRACTICE_PASSWORD);
    const { output } = await running.finished;
    expect(resultOf(cli), output).toMatchObject({ outcome: "passed", assisted: true });
  });

  test("when nobody signs in, the sign-in is cancelled and the campaign stops with the command for the rest", async () => {
    const [cli, platform, { env, browser }] = [createCli(), await startPlatform(), await desktop()];
    const config = { browser: { ...browser, loginTimeoutMs: 4000 }, target: platform.target };
    const finished = await cli.run([...runArguments(cli, config, "*/subscription"), "--rehearse"], {
      ...env,
      ...platform.env,
    });

    expect(resultsOf(cli)).toMatchObject([
      { outcome: "awaiting_user", code: "sign_in_timed_out", cleanup: "passed", waits: [{ outcome: "timed_out" }] },
    ]);
    expect(await platform.statuses(resultOf(cli).details?.companyId, "sign-ins")).not.toContain("open");
    expect(finished.output).toMatch(new RegExp(`--resume|--id ${CELLS}`));
    expect(finished.exitCode).toBe(3);
  });

  test("Ctrl-C cancels the open sign-in with the browser's own login", async () => {
    const [cli, platform, { env, browser, pageAt }] = [createCli(), await startPlatform("--login"), await desktop()];
    const config = { browser, target: { ...platform.target, tokenEnv: undefined } };
    const running = cli.start([...runArguments(cli, config, "apps/subscription"), "--rehearse"], env);
    await running.printed(WAITING);
    const page = await pageAt("/login");
    await logIn(page, platform.env.PRACTICE_PASSWORD);
    const code = await page.locator(".code").innerText(PATIENTLY);

    running.child.kill("SIGINT");
    const finished = await running.finished;
    expect(finished.exitCode).toBe(130);
    expect(resultOf(cli)).toMatchObject({ outcome: "interrupted", cleanup: "passed" });
    expect(await platform.statuses(resultOf(cli).details?.companyId, "sign-ins")).toEqual(["cancelled"]);
    expect(await platform.list("")).toMatchObject([{ status: "archived" }]);
    expect(allOutput(cli, finished)).not.toContain(code);
  });

  test("a sign-in that is denied in another browser is awaiting_user", async () => {
    const [cli, platform, { env, browser, pageAt }] = [createCli(), await startPlatform(), await desktop()];
    const args = runArguments(cli, { browser, target: platform.target }, "apps/subscription");
    const running = cli.start([...args, "--rehearse"], { ...env, ...platform.env });
    await running.printed(WAITING);
    const code = await (await pageAt("/sign-ins/")).locator(".code").innerText();
    await platform.post("/provider/device", { code, deny: "yes" });
    await running.finished;
    expect(resultOf(cli)).toMatchObject({
      outcome: "awaiting_user",
      code: "sign_in_abandoned",
      waits: [{ outcome: "abandoned" }],
    });
  });

  test("seatrial login signs a profile in for a headless run, and for its cleanup after kill -9", async () => {
    const [cli, platform, { env, browser, pageAt }] = [createCli(), await startPlatform("--login"), await desktop()];
    const gate = turnGate();
    const gateway = await startGateway(gate.meddle);
    let hasLoginExpired = false;
    const baseURL = await startProxy(platform.target.baseURL, async ({ forward }) =>
      hasLoginExpired ? new Response(null, { status: 401 }) : forward(),
    );
    const settings = { routes: gateway.routes, target: { ...platform.target, baseURL, tokenEnv: undefined } };
    const profile = { ...browser, headed: false, profileDir: path.join(tempFolder(), "profile") };
    const args = runArguments(cli, { ...settings, browser: profile });

    const login = cli.start(["login", "--suite", "practice", "--config", "qa.json"], env);
    await login.printed(WAITING);
    await logIn(await pageAt("/login"), platform.env.PRACTICE_PASSWORD);
    expect(await login.finished).toMatchObject({ exitCode: 0, output: expect.stringContaining("Signed in") });

    const running = cli.start(args, gateway.env);
    await Promise.race([gate.reached, running.finished.then(({ output }) => expect.unreachable(output))]);
    await running.killAll();
    hasLoginExpired = true;
    expect(await cli.run(["reap"])).toMatchObject({
      exitCode: 1,
      output: expect.stringMatching(/cleanup_needs_login[\s\S]*seatrial login/),
    });
    hasLoginExpired = false;
    const reaped = await cli.run(["reap"]);
    expect(reaped, reaped.output).toMatchObject({ exitCode: 0 });
    expect(resultOf(cli)).toMatchObject({ outcome: "interrupted", browserFreshness: "signed-in", assisted: false });
    expect(await platform.statuses(resultOf(cli).details?.companyId, "connections")).toEqual(["revoked"]);
  });
});
