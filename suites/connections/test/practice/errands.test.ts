import { fileURLToPath } from "node:url";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { type Platform, resultOf, startPlatform, startProxy } from "./helpers.ts";

/** The suite's `checkTarget`, run as a cell. */
async function checkTarget(platform: Platform, target: object = {}) {
  const cli = createCli();
  const practice = fileURLToPath(import.meta.resolve("@seatrial/suite-connections/practice"));
  const suite = cli.write(
    "check.ts",
    `import practice from ${JSON.stringify(practice)};
    const run = (cell) => cell.checkpoint("target", () => practice.checkTarget(cell));
    export default { id: "check", checkpoints: ["target"], fixtures: practice.fixtures, run };`,
  );
  const config = cli.write("qa.json", { target: { ...platform.target, ...target } });
  await cli.run(["run", "--suite", suite, "--config", config], platform.env);
  return resultOf(cli);
}

test("checkTarget verifies the build and the token, and makes nothing", async () => {
  const platform = await startPlatform();
  const targets = [{}, { expectedCommit: "0000000" }, { tokenEnv: "PRACTICE_PASSWORD" }];
  expect(await Promise.all(targets.map((target) => checkTarget(platform, target)))).toMatchObject([
    { outcome: "passed", resources: [] },
    { outcome: "blocked_target", code: "target_revision_mismatch" },
    { outcome: "missing_credential", code: "target_token_rejected" },
  ]);
  expect(await platform.list("")).toEqual([]);
});

test("checkTarget does not pass a target that keeps its build from a stranger", async () => {
  const platform = await startPlatform("--login");
  const baseURL = await startProxy(platform.target.baseURL, async ({ line, forward }) =>
    line === "GET /api/health" ? Response.json({ commit: "", deploymentMode: "authenticated" }) : forward(),
  );
  expect(await checkTarget(platform, { baseURL, tokenEnv: undefined })).toMatchObject({
    outcome: "awaiting_user",
    code: "target_identity_needs_login",
  });
});

test("login says that a managed target has none", async () => {
  const cli = createCli();
  const config = cli.write("qa.json", { browser: { profileDir: "profile" } });
  const { exitCode, output } = await cli.run(["login", "--suite", "practice", "--config", config]);
  expect(output).toContain("nothing to log in to");
  expect(exitCode).toBe(3);
});
