import type { Reply, Script } from "@seatrial/provider";
import { solveChallenge } from "@seatrial/provider";
import { startHttpServer } from "@seatrial/testing";
import { expect, test } from "vitest";
import { apiKey, routesFor, runCells, startModel } from "./helpers.ts";

const error = (status: number, message: string): Reply => ({ error: { status, message } });

test("each fault of a provider gets its own code, though the agent would retry for ever", async () => {
  let hiccups = 0;
  const scripts: Record<string, Script> = {
    "one-hiccup": () => (hiccups++ === 0 ? error(429, "Slow down") : undefined),
    "endless-429": () => error(429, "Slow down"),
    "endless-503": () => error(503, "Overloaded"),
    unknown: () => error(404, "The model `unknown` does not exist"),
    "falls-back": (conversation) => ({ ...solveChallenge(conversation), model: "cheaper" }),
    alias: (conversation) => ({ ...solveChallenge(conversation), model: "cheaper" }),
    expensive: () => undefined,
  };
  const baseURL = await startModel({ script: (conversation) => scripts[conversation.model]?.(conversation) });
  const cutsStreams = await startHttpServer((_request, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).end('data: {"type":"response.created"}\n\n');
  });
  const routes = {
    ...routesFor(Object.keys(scripts), baseURL),
    ...routesFor(["cut"], cutsStreams),
    "codex.alias": { acceptModels: ["cheaper"] },
  };
  const prices = { expensive: { input: 100_000, output: 100_000 } };
  const ids = [...Object.keys(scripts), "cut"].map((route) => `codex/${route}`);
  const { verdicts, results } = await runCells(ids, { routes, suites: { agents: { prices } } });

  expect(verdicts).toEqual({
    "codex/one-hiccup": "passed",
    "codex/endless-429": "provider provider_quota at first_run",
    "codex/endless-503": "provider provider_overloaded at first_run",
    "codex/unknown": "provider model_unknown at first_run",
    "codex/falls-back": "provider other_model_answered at route",
    "codex/alias": "passed",
    "codex/expensive": "infrastructure budget_spent at first_run",
    "codex/cut": "provider stream_cut at first_run",
  });
  expect(results["codex/endless-429"]?.providerCalls).toHaveLength(4);
  expect(results["codex/one-hiccup"]).toMatchObject({ diagnostics: ["provider_quota"] });
  expect(results["codex/alias"]?.usage?.model).toMatchObject({ status: "unpriced", calls: 4 });
  expect(results["codex/alias"]?.usage?.model).not.toHaveProperty("costCents");
  expect(results["codex/expensive"]?.usage?.model).toMatchObject({ status: "estimated", calls: 1 });
  expect(results["codex/cut"]?.usage?.model.status).toBe("partial");
});

test("a rejected key blocks the cell after one call, and --show-errors prints the reply without the key", async () => {
  const baseURL = await startModel({ script: () => error(401, `Incorrect key provided: ${apiKey}`) });
  const run = await runCells(["codex/small"], { routes: routesFor(["small"], baseURL) }, { flags: ["--show-errors"] });
  expect(run.results["codex/small"]).toMatchObject({
    outcome: "missing_credential",
    code: "credential_rejected",
    providerCalls: [{ status: 401 }],
  });
  expect(run.exitCode).toBe(3);
  expect(run.output).toContain("Incorrect key provided");
  expect(run.output).toContain("thread.started");
  expect(JSON.stringify(run.results)).not.toMatch(/Incorrect key|thread\.started/);
});
