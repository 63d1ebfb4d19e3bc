import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { attachedNezha, killAndReap, project, runCell } from "./helpers.ts";

const { NEZHA_DASHBOARD = "", NEZHA_AGENT = "", NEZHA_DASHBOARD_AGENTCOMPAT = "" } = process.env;
const commands = { "nezha-dashboard": NEZHA_DASHBOARD, "nezha-agent": NEZHA_AGENT };
const isMissing = !NEZHA_DASHBOARD || !NEZHA_AGENT;
const WHY = "set NEZHA_DASHBOARD and NEZHA_AGENT to the full paths of nezha's two programs";

if (isMissing) console.warn(`The tests against the real nezha are skipped: ${WHY}.`);

test("the real dashboard and agent work again after each restart", async ({ skip }) => {
  skip(isMissing, WHY);
  const cli = project({ commands });
  const result = await runCell(cli, "nezha");
  expect(result, result.output).toMatchObject({
    outcome: "passed",
    cleanup: "passed",
    details: { witnessedCommands: 3 },
  });
  expect(cli.privateFolders()).toEqual([]);
});

test("an agentcompat build has one receipt for each operation", async ({ skip }) => {
  skip(!NEZHA_DASHBOARD_AGENTCOMPAT || !NEZHA_AGENT, "set NEZHA_DASHBOARD_AGENTCOMPAT and NEZHA_AGENT");
  const result = await runCell(
    project({ commands: { ...commands, "nezha-dashboard": NEZHA_DASHBOARD_AGENTCOMPAT } }),
    "nezha",
  );
  expect(result, result.output).toMatchObject({ outcome: "passed", details: { serverReceipts: 12 } });
});

test("attached, a run and a reaped run both leave nothing", async ({ skip }) => {
  skip(isMissing, WHY);
  const { cli, folder } = await attachedNezha(commands);
  const result = await runCell(cli, "nezha");
  expect(result, result.output).toMatchObject({ outcome: "passed", cleanup: "passed" });
  expect(readdirSync(folder)).toEqual([]);
  const output = await killAndReap(cli, "nezha", folder);
  expect(readdirSync(folder), output).toEqual([]);
});
