import path from "node:path";
import { expect, test } from "vitest";
import { fakes, routesFor, runCells, startModel } from "./helpers.ts";

const modelsOf = (expected: object): string[] => Object.keys(expected).map((id) => path.basename(id));

test("each way in which an agent can seem to work gets its own code", async () => {
  const expected = {
    "codex/works": "passed",
    "codex/leaves-a-process": "passed",
    "codex/prints-environment": "passed",
    "codex/crashes": "product agent_made_no_call at first_run",
    "codex/gives-up": "product agent_failed at first_run",
    "codex/floods": "product agent_wrote_too_much at first_run",
    "codex/bypasses": "product route_bypassed at route",
    "codex/swaps": "product model_swapped at route",
    "codex/talks": "product artifact_missing at artifact",
    "codex/links-file": "product artifact_missing at artifact",
    "codex/denied": "product tool_denied at artifact",
    "codex/command-fails": "product tool_failed at artifact",
    "codex/miscounts": "product artifact_wrong at artifact",
    "codex/hides-tool": "product tool_receipt_missing at tool_receipt",
    "codex/nameless": "product conversation_not_resumable at followup",
    "codex/forgets": "product artifact_missing at followup",
    "codex/swaps-later": "product model_swapped at followup",
  };
  const env = { OTHER_PROVIDER: `${await startModel({ apiKey: undefined })}/v1` };
  const config = {
    routes: routesFor(modelsOf(expected), await startModel()),
    suites: { agents: { extra: { codex: { env } } } },
  };
  const { verdicts, exitCode } = await runCells(Object.keys(expected), config);
  expect(verdicts).toEqual(expected);
  expect(exitCode).toBe(1);
});

test("a hung agent is ended at the turn's deadline", async () => {
  const config = { routes: routesFor(["hangs"], await startModel()), turnTimeoutMs: 500 };
  const { verdicts } = await runCells(["codex/hangs"], config);
  expect(verdicts).toEqual({ "codex/hangs": "product turn_timed_out at first_run" });
});

test("an agent over ACP is judged the same way", async () => {
  const expected = {
    "mine/works": "passed",
    "mine/refuses": "product agent_failed at first_run",
    "mine/never-once": "product tool_denied at artifact",
    "mine/cannot-load": "product conversation_not_resumable at followup",
    "mine/only-replays": "product tool_receipt_missing at followup",
  };
  const mine = { command: "node", args: [path.join(fakes, "acp-agent.ts"), "{model}"], routes: ["responses"] };
  const config = {
    routes: routesFor(modelsOf(expected), await startModel()),
    suites: { agents: { acp: { mine } } },
  };
  const { verdicts, results } = await runCells(Object.keys(expected), config);
  expect(verdicts).toEqual(expected);
  expect(results["mine/works"]?.agent).toMatchObject({ version: "1.2.3", configuration: { protocol: "acp" } });
});
