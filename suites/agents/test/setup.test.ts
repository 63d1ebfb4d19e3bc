import { createCli, startHttpServer, tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { routesFor, runCells } from "./helpers.ts";

test("a rehearsal needs no route and no key, and its result holds the proof", async () => {
  const { results, exitCode } = await runCells(["codex/responses"], {}, { flags: ["--rehearse"], env: {} });
  const result = results["codex/responses"];
  expect(result).toMatchObject({ outcome: "passed", rehearsal: true, relayed: true, agent: { version: "9.8.7" } });
  expect(result?.providerCalls).toMatchObject(Array(4).fill({ kind: "turn", status: 200 }));
  const inputTokens = result?.providerCalls?.reduce((sum, call) => sum + (call.inputTokens ?? Number.NaN), 0);
  expect(result?.usage?.model).toMatchObject({ calls: 4, inputTokens });
  expect(exitCode).toBe(0);
});

test("a missing CLI is blocked, with the command that installs it", async () => {
  const options = { flags: ["--rehearse"], env: { PATH: tempFolder() } };
  const { verdicts, output, exitCode } = await runCells(["codex/responses"], { commands: {} }, options);
  expect(verdicts).toEqual({ "codex/responses": "blocked_target agent_not_installed" });
  expect(output).toContain("npm install -g @openai/codex");
  expect(exitCode).toBe(3);
});

test("what is not set up blocks only its own cells, before any call", async () => {
  let calls = 0;
  const baseURL = await startHttpServer((_request, response) => response.end(String(++calls)));
  const routes = { ...routesFor(["keyless"], baseURL), ...routesFor(["other"], baseURL, "messages") };
  const wrapped = { kind: "responses", baseURL, model: "small", credentialEnv: "WRAPPED" };
  const ids = ["codex/responses", "codex/api-key", "codex/bedrock", "codex/keyless", "codex/wrapped"];
  const { verdicts } = await runCells(
    ids,
    { routes: { ...routes, wrapped } },
    { env: { WRAPPED: "first-half\nsecond-half" } },
  );
  expect(verdicts).toEqual({
    "codex/responses": "missing_credential route_not_configured",
    "codex/api-key": "missing_credential model_not_configured",
    "codex/bedrock": "missing_credential region_not_configured",
    "codex/keyless": "missing_credential credential_missing",
    "codex/wrapped": "missing_credential credential_malformed",
  });

  const commands = { claude: "false", qwen: "./absent" };
  const { results } = await runCells(["claude/other", "qwen/other"], { routes, commands }, { env: {} });
  expect(results["claude/other"]).toMatchObject({
    outcome: "blocked_target",
    code: expect.stringMatching(/^agent_broken/),
  });
  expect(results["qwen/other"]).toMatchObject({ outcome: "blocked_target", code: "agent_command_not_found" });
  expect(calls).toBe(0);
});

test("a dry run names what each cell lacks, and a model that may have no price", async () => {
  const cli = createCli();
  const file = cli.write("config.json", { routes: routesFor(["small"], "https://gateway.example") });
  const { output } = await cli.run(["run", "--id", "agents/codex", "--config", file, "--dry-run"]);
  expect(output).toMatch(/codex\/small .*QA_KEY/);
  expect(output).toMatch(/codex\/bedrock .*routes.bedrock.region/);
  expect(output).toMatch(/small, .*60 calls/);
});

test("the list has named routes and ACP agents, and a reason for every other combination", async () => {
  const cli = createCli();
  const routes = routesFor(["gpt-4.1"], "https://gateway.example", "chat");
  const file = cli.write("config.json", { routes, suites: { agents: { acp: { mine: { command: "mine" } } } } });
  const { stdout } = await cli.run(["list", "--suite", "agents", "--config", file, "--json"]);
  const { cells, gaps }: Record<"cells" | "gaps", { id: string; reason?: string }[]> = JSON.parse(stdout);
  const named = cells.map(({ id }) => id).filter((id) => id.endsWith("/gpt-4.1"));
  expect(named).toEqual(["agents/qwen/gpt-4.1", "agents/opencode/gpt-4.1", "agents/mine/gpt-4.1"]);
  expect(cells.length + gaps.length).toBe(6 * 8);
  expect(gaps.find(({ id }) => id === "agents/claude/subscription")?.reason).toContain("sign-in");
});
