import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { type Platform, startPlatform, startProxy } from "./helpers.ts";

/** What doctor says of the target. */
async function diagnose(platform: Platform, target: object = {}): Promise<string> {
  const cli = createCli();
  const config = cli.write("qa.json", { target: { ...platform.target, ...target } });
  const { stdout } = await cli.run(["doctor", "--suite", "practice", "--config", config], platform.env);
  return stdout.split("\n").find((line) => line.includes("Target of practice")) ?? stdout;
}

test("doctor verifies the build and the token, and makes nothing", async () => {
  const platform = await startPlatform();
  const targets = [{}, { expectedCommit: "0000000" }, { tokenEnv: "PRACTICE_PASSWORD" }];
  expect(await Promise.all(targets.map((target) => diagnose(platform, target)))).toEqual([
    expect.stringMatching(`✓ .*the expected one, .*${platform.target.expectedCommit}`),
    expect.stringMatching("✗ .*target_revision_mismatch"),
    expect.stringMatching("✗ .*target_token_rejected"),
  ]);
  expect(await platform.list("")).toEqual([]);
});

test("doctor does not pass a target that keeps its build from a stranger", async () => {
  const platform = await startPlatform("--login");
  const baseURL = await startProxy(platform.target.baseURL, async ({ line, forward }) =>
    line === "GET /api/health" ? Response.json({ commit: "", deploymentMode: "authenticated" }) : forward(),
  );
  expect(await diagnose(platform, { baseURL, tokenEnv: undefined })).toMatch(/✗ .*target_identity_needs_login/);
});

test("login says that a managed target has none", async () => {
  const cli = createCli();
  const config = cli.write("qa.json", { browser: { profileDir: "profile" } });
  const { exitCode, output } = await cli.run(["login", "--suite", "practice", "--config", config]);
  expect(output).toMatch(/login_needs_attached_target[\s\S]*nothing to log in to/);
  expect(exitCode).toBe(3);
});
