import { findShellTool, readChallenge, type Script } from "@seatrial/provider";
import { isSample, realProgram, startHttpServer } from "@seatrial/testing";
import { describe, expect, test } from "vitest";
import { builtInDrivers } from "../src/drivers/all.ts";
import { apiKey, type Campaign, routesFor, runCells, startModel } from "./helpers.ts";

const commands = Object.fromEntries(Object.keys(builtInDrivers).map((name) => [name, realProgram("agents", name)]));
const rehearse = { flags: ["--rehearse", "--show-errors"], env: {} };

/** The kind of route on which each agent's faults are tried. */
const kinds = { claude: "messages", codex: "responses", gemini: "api-key", qwen: "chat", opencode: "chat" };

function expectAllPassed({ verdicts, output }: Campaign, ids: string[]): void {
  expect(verdicts, output).toEqual(Object.fromEntries(ids.map((id) => [id, "passed"])));
}

/** Runs each agent's cell against one provider, as a live run. */
function runEach(agents: (keyof typeof kinds)[], baseURL: string, config: object = {}): Promise<Campaign> {
  const routes = Object.assign({}, ...agents.map((agent) => routesFor([`for-${agent}`], baseURL, kinds[agent])));
  const ids = agents.map((agent) => `${agent}/for-${agent}`);
  return runCells(ids, { commands, routes, ...config }, { flags: ["--show-errors"] });
}

test.runIf(isSample)("each CLI passes a rehearsal", async () => {
  const ids = Object.entries(kinds).map(([agent, kind]) => `${agent}/${kind}`);
  expectAllPassed(await runCells(ids, { commands }, rehearse), ids);
});

describe.skipIf(isSample)("in full", () => {
  const agents = Object.keys(kinds) as (keyof typeof kinds)[];
  const codesOf = ({ results }: Campaign): unknown[] => Object.values(results).map(({ code }) => code);

  test.each(Object.entries(builtInDrivers))("%s passes a rehearsal on every route", async (agent, { routes }) => {
    const campaign = await runCells([agent], { commands }, rehearse);
    expectAllPassed(
      campaign,
      routes.map((route) => `${agent}/${route}`),
    );
    for (const { usage } of Object.values(campaign.results)) expect(usage?.model.inputTokens).toBeGreaterThan(1000);
  });

  test("Gemini CLI passes over ACP", async () => {
    const agent = {
      command: "gemini",
      args: ["--acp", "-m", "{model}"],
      like: "gemini",
      routes: ["api-key"],
      env: { GEMINI_CLI_TRUST_WORKSPACE: "true" },
      files: { ".gemini/settings.json": { security: { auth: { selectedType: "gemini-api-key" } } } },
    };
    const config = { commands, suites: { agents: { acp: { "gemini-acp": agent } } } };
    expectAllPassed(await runCells(["gemini-acp"], config, rehearse), ["gemini-acp/api-key"]);
  });

  test("Codex passes in code mode, and in its own sandbox when it is not confined", async () => {
    const offered: string[] = [];
    const baseURL = await startModel({ script: ({ tools }) => void offered.push(...tools) });
    const config = { commands, routes: routesFor(["gpt-5.6-sol"], baseURL), suites: { agents: { confine: false } } };
    expectAllPassed(await runCells(["codex/gpt-5.6-sol"], config, { flags: ["--show-errors"] }), ["codex/gpt-5.6-sol"]);
    expect(offered).toContain("exec");
  });

  test.each<[string, string, Script]>([
    ["a model that only talks", "artifact_missing", () => ({ text: "Done. I wrote the file." })],
    [
      "a 401 that quotes the key",
      "credential_rejected",
      () => ({ error: { status: 401, message: `Bad key ${apiKey}` } }),
    ],
    ["endless 429s", "provider_quota", () => ({ error: { status: 429, message: "Slow down" } })],
  ])("no CLI passes with %s", async (_name, code, script) => {
    const campaign = await runEach(agents, await startModel({ script }));
    expect(codesOf(campaign), campaign.output).toEqual(agents.map(() => code));
  });

  test("no CLI passes with a cut stream", async () => {
    const baseURL = await startHttpServer((request, response) => {
      request
        .resume()
        .on("end", () => response.writeHead(200, { "content-type": "text/event-stream" }).end(": hello\n\n"));
    });
    expect(codesOf(await runEach(agents, baseURL))).toEqual(agents.map(() => "stream_cut"));
  });

  test("Claude Code exits 0 after a denied tool, and does not pass", async () => {
    const extra = { claude: { args: ["--disallowedTools=Bash(node *)"] } };
    expect(codesOf(await runEach(["claude"], await startModel(), { suites: { agents: { extra } } }))).toEqual([
      "tool_denied",
    ]);
  });

  test("a model's commands find the key in no CLI's environment", async () => {
    const seen: string[] = [];
    const script: Script = (conversation) => {
      seen.push(...conversation.messages.filter(({ role }) => role === "tool").map(({ text }) => text));
      const [step, shell] = [readChallenge(conversation), findShellTool(conversation)];
      return step?.results.length === 0 && shell ? { toolCalls: [shell.call(`env; ${step.command}`)] } : undefined;
    };
    expect(codesOf(await runEach(agents, await startModel({ script })))).toEqual(agents.map(() => undefined));
    expect(seen.join()).toContain("seatrial-placeholder-");
    expect(seen.join()).not.toContain(apiKey);
  });
});
