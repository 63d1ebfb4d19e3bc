import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { filesIn, isSample } from "@seatrial/testing";
import { expect, test, vi } from "vitest";
import {
  CLAUDE,
  cliWith,
  commands,
  processesHere,
  rehearse,
  relinkedRunner,
  resultsOf,
  VERSION,
  variableOf,
} from "./real.ts";

const CODEX_NATIVE = "paperclip/codex/native/local/agent/api-key";
const isTargetProcess = ({ command }: { command: string }): boolean => /paperclip|postgres|claude|chrom/i.test(command);
const leftovers = () => processesHere().filter((one) => isTargetProcess(one) && !/vitest|test:real/.test(one.command));

function waitForProcess(pattern: RegExp): Promise<{ pid: number; uid: number }> {
  const find = () => processesHere().find(({ command }) => pattern.test(command));
  return vi.waitUntil(find, { timeout: 400_000, interval: 250 });
}

test("Claude does the work on a managed server, which leaves nothing behind", async () => {
  const ids = (isSample ? ["apps"] : ["agent", "apps"]).map((entry) => `${CLAUDE}/${entry}/api-key`);
  const cli = cliWith({ commands });
  const running = cli.start(rehearse(...ids));
  const server = await waitForProcess(/paperclipai run$/);
  const home = variableOf(server.pid, "HOME") as string;
  const { exitCode, output } = await running.finished;

  expect(exitCode, output).toBe(0);
  expect(server.uid).not.toBe(0);
  expect(resultsOf(cli).map(({ cellId }) => cellId)).toEqual(ids);
  for (const result of resultsOf(cli)) {
    expect(result).toMatchObject({ outcome: "passed", cleanup: "passed", rehearsal: true, provider: "anthropic" });
    expect(result.target).toEqual({
      mode: "managed-local",
      name: "paperclip",
      version: VERSION,
      deploymentMode: "local_trusted",
    });
    // Each cell is told of its own agent's file, and not of an earlier cell's.
    const ownFile = new RegExp(`${result.details?.companyId}/acp-engine/.*json$`);
    const finding = { code: "credential_left_on_disk", label: "rehearsal key", path: expect.stringMatching(ownFile) };
    expect(result.findings).toContainEqual(finding);
    expect(result.findings).toEqual(result.findings?.map(() => finding));
  }
  const kept = filesIn(cli.campaigns()[0] as string).map((file) => readFileSync(file, "latin1"));
  expect([output, ...kept].filter((text) => /seatrial[0-9a-f]{40}/.test(text))).toEqual([]);
  expect(leftovers()).toEqual([]);
  expect(existsSync(home)).toBe(false);
  expect(readdirSync(cli.tmpFolder).filter((name) => name !== "node-compile-cache")).toEqual([]);
});

test.skipIf(isSample)("native Codex passes, given a runner that works", async () => {
  const cli = cliWith({ commands: { ...commands, "paperclip-runnerd": relinkedRunner() } });
  const { exitCode, output } = await cli.run(rehearse(CODEX_NATIVE));
  expect(exitCode, output).toBe(0);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "passed", agent: { configuration: { generation: "native" } } }]);
  expect(leftovers()).toEqual([]);
});

test.skipIf(isSample)("a live cell that the target cannot serve is blocked before its key is asked for", async () => {
  const expected = {
    "paperclip/claude/legacy/local/apps/bedrock": "bedrock_not_offered",
    "paperclip/claude/legacy/local/apps/messages": "gateway_not_offered",
    "paperclip/claude/legacy/daytona/apps/api-key": "environment_missing",
    [CODEX_NATIVE]: "native_runner_unusable",
    "paperclip/grok/legacy/local/apps/api-key": "agent_cli_missing",
    "paperclip/gemini/legacy/local/apps/api-key": "gemini_not_offered",
    "paperclip/hermes/legacy/local/apps/openrouter": "hermes_not_offered",
  };
  const cli = cliWith({ commands: { ...commands, "paperclip-runnerd": "/bin/false", grok: "/absent/grok" } });
  const live = rehearse(...Object.keys(expected)).map((word) => (word === "--rehearse" ? "--yes" : word));
  const { exitCode, output } = await cli.run(live);
  expect(exitCode, output).toBe(3);
  expect(Object.fromEntries(resultsOf(cli).map(({ cellId, code }) => [cellId, code]))).toEqual(expected);
  expect(new Set(resultsOf(cli).map(({ outcome }) => outcome))).toEqual(new Set(["blocked_target"]));
});

test.skipIf(isSample)("after kill -9 of the whole command, reap ends the server and deletes its data", async () => {
  const cli = cliWith({ commands });
  const running = cli.start(rehearse(`${CLAUDE}/apps/api-key`));
  const home = variableOf((await waitForProcess(/paperclipai run$/)).pid, "HOME") as string;
  const executor = await waitForProcess(/dist\/executor\.js/);
  await waitForProcess(/claude-agent-acp/);
  // Both are stopped first, so that neither can clean up after the other.
  for (const signal of ["SIGSTOP", "SIGKILL"]) {
    for (const pid of [running.child.pid as number, executor.pid]) process.kill(pid, signal);
  }
  await once(running.child, "exit");

  const reaped = await cli.run(["reap"]);
  expect(reaped.exitCode, reaped.output).toBe(0);
  await vi.waitFor(() => expect(leftovers()).toEqual([]), { timeout: 60_000 });
  expect(existsSync(home)).toBe(false);
  expect(resultsOf(cli)).toMatchObject([
    { outcome: "interrupted", cleanup: "passed", findings: [{ code: "data_not_scanned" }] },
  ]);
});
