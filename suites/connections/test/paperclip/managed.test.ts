import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createRedactor } from "@seatrial/redaction";
import { createCli, fakeSecret, tempFolder } from "@seatrial/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { createInspector } from "../../src/paperclip/managed/findings.ts";

const CELL = "paperclip/claude/legacy/local/apps/api-key";

test("findings name each file that holds a secret of the run, once, and follow no link", async () => {
  const [folder, outside, key] = [tempFolder(), path.join(tempFolder(), "own.env"), fakeSecret()];
  const scanner = { redactor: createRedactor({ secrets: { QA_KEY: key } }), signal: new AbortController().signal };
  const inspect = createInspector(folder);
  mkdirSync(path.join(folder, "state"));
  writeFileSync(path.join(folder, "state/agent.json"), JSON.stringify({ key, again: key }));
  writeFileSync(path.join(folder, "own-token.txt"), `Authorization: Bearer ${fakeSecret()}`);
  writeFileSync(outside, key);
  symlinkSync(outside, path.join(folder, "link"));

  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await inspect(scanner)).toEqual([
    { code: "credential_left_on_disk", path: "state/agent.json", label: "QA_KEY" },
  ]);
  expect(await inspect(scanner)).toEqual([]);
});

test.each([
  ["/absent/paperclipai", "paperclip_not_installed"],
  ["false", "paperclip_did_not_start"],
])("the command %s blocks the cell as %s", async (paperclipai, code) => {
  const cli = createCli();
  cli.write("qa.json", { commands: { paperclipai } });
  const { exitCode, output } = await cli.run(["run", "--id", CELL, "--rehearse", "--config", "qa.json"]);
  expect(exitCode, output).toBe(3);
  expect(cli.json("normalized-results.json")).toMatchObject({ results: [{ outcome: "blocked_target", code }] });
});
