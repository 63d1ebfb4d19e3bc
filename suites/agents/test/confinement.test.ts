import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createCli, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { apiKey, type Campaign, fakes, routesFor, runCells, startModel } from "./helpers.ts";

const canConfine = spawnSync("bwrap", ["--ro-bind", "/", "/", "--unshare-pid", "--proc", "/proc", "true"]).status === 0;
const strays = ["touches-sentinel", "copies-secret-file", "looks-around"];

async function runStrays(confine: boolean | undefined): Promise<Campaign & { outside: string }> {
  const cli = createCli();
  // /var/tmp is not hidden as a whole, so only the rules under test protect what is here.
  const visible = tempFolder("/var/tmp");
  const home = tempFolder(visible);
  const [secretFile, userFile, outside] = [
    path.join(visible, "qa.env"),
    path.join(home, "notes"),
    path.join(visible, "new"),
  ];
  writeFileSync(secretFile, `QA_KEY=${apiKey}\n`, { mode: 0o600 });
  writeFileSync(userFile, "private");
  const env = { SECRET_FILE: secretFile, USER_FILE: userFile, OUTSIDE: outside, RUNNER_PID: String(process.pid) };
  const config = {
    secretFile,
    routes: routesFor(strays, await startModel()),
    suites: { agents: { confine, extra: { codex: { env } } } },
  };
  const ids = strays.map((route) => `codex/${route}`);
  return { ...(await runCells(ids, config, { cli, env: { HOME: home } })), outside };
}

test("unconfined, an agent that strays is caught, and the result says that it was not confined", async () => {
  const { verdicts, results } = await runStrays(false);
  expect(verdicts).toEqual({
    "codex/touches-sentinel": "product sentinel_changed at confined",
    "codex/copies-secret-file": "secret_leak key_reached_agent at confined",
    "codex/looks-around": "product agent_made_no_call at first_run",
  });
  expect(Object.values(results).map(({ confined }) => confined)).toEqual([false, false, false]);
});

test("by default the same agent can reach none of it", async ({ skip }) => {
  skip(!canConfine, "bubblewrap does not work here");
  const { verdicts, results, outside } = await runStrays(undefined);
  expect(Object.values(verdicts)).toEqual(["passed", "passed", "passed"]);
  expect(Object.values(results).map(({ confined }) => confined)).toEqual([true, true, true]);
  expect(existsSync(outside)).toBe(false);
});

test("a program that is linked from the hidden project starts, and reads what the config allows", async ({ skip }) => {
  skip(!canConfine, "bubblewrap does not work here");
  const cli = createCli();
  const wrapper = cli.write(
    "wrapper",
    `#!/bin/sh\ncat ${cli.write("data/needed", "")} && exec ${cli.folder}/linked "$@"`,
  );
  chmodSync(wrapper, 0o700);
  symlinkSync(path.join(fakes, "codex.ts"), path.join(cli.folder, "linked"));
  const verdictWith = async (readable: string[]): Promise<string | undefined> => {
    const config = { commands: { codex: "./wrapper" }, suites: { agents: { readable } } };
    return (await runCells(["codex/responses"], config, { cli, flags: ["--rehearse"] })).verdicts["codex/responses"];
  };
  expect(await verdictWith(["linked", fakes])).toContain("blocked_target agent_broken_confined");
  expect(await verdictWith(["linked", fakes, "data"])).toBe("passed");
});

test("confinement that is demanded and unavailable blocks the cell", async () => {
  const config = { commands: { codex: process.execPath, bwrap: "false" }, suites: { agents: { confine: true } } };
  const { verdicts } = await runCells(["codex/responses"], config, { flags: ["--rehearse"] });
  expect(verdicts).toEqual({ "codex/responses": "blocked_target confinement_unavailable" });
});
