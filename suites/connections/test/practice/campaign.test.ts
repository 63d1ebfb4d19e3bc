import { existsSync } from "node:fs";
import path from "node:path";
import type { Plan } from "@seatrial/core";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import { allOutput, CELLS, resultOf, resultsOf, runArguments, startGateway } from "./helpers.ts";

test("the default campaign passes all ten checkpoints in each unattended cell", async () => {
  const cli = createCli();
  const finished = await cli.run(["run"]);
  expect(finished, finished.output).toMatchObject({ exitCode: 0 });

  const results = resultsOf(cli);
  expect(results).toHaveLength(5);
  for (const result of results) {
    expect(result).toMatchObject({ outcome: "passed", cleanup: "passed", rehearsal: true, assisted: false });
    expect(result.checkpoints.map(({ status }) => status)).toEqual(Array(10).fill("passed"));
    expect(existsSync(path.join(cli.campaigns()[0] ?? "", "cells", result.cellId, "attempt-1/task.png"))).toBe(true);
  }
  expect(cli.json(`cells/${CELLS}/apps/chat/attempt-1/evidence-manifest.json`)).toMatchObject({
    files: expect.arrayContaining([expect.objectContaining({ private: true })]),
  });
  expect(cli.json<Plan>("plan.json").gaps).toMatchObject([{ id: `${CELLS}/agent/chat` }]);
  expect(cli.privateFolders()).toEqual([]);
});

test("a live campaign uses the configured gateway and key, and blocks the cells that it has nothing for", async () => {
  const cli = createCli();
  const { routes, env } = await startGateway(async ({ forward }) => {
    const reply = (await (await forward()).json()) as { usage: object };
    return Response.json({ ...reply, usage: { ...reply.usage, cost: 0.01 } });
  });
  const finished = await cli.run(
    runArguments(cli, { routes: { ...routes, openrouter: { model: "any" } } }, "apps"),
    env,
  );

  expect(finished, finished.output).toMatchObject({ exitCode: 3 });
  expect(Object.fromEntries(resultsOf(cli).map((result) => [result.axes.route, result]))).toMatchObject({
    chat: {
      outcome: "passed",
      rehearsal: false,
      model: "small",
      usage: { model: { status: "partial", costCents: 4 } },
    },
    openrouter: { outcome: "missing_credential", code: "credential_missing", subject: "OPENROUTER_API_KEY" },
    "api-key": { outcome: "missing_credential", code: "model_not_configured" },
    subscription: { outcome: "blocked_target", code: "subscription_is_pretend" },
  });
  expect(allOutput(cli, finished)).not.toContain(env.QA_KEY);
  const locks = cli.json<Plan>("plan.json").cells.find(({ axes }) => axes.route === "chat")?.locks;
  expect(locks).toEqual(["account:QA_KEY"]);
});

test("a browser that cannot be found blocks the cell, with the fix", async () => {
  const cli = createCli();
  const config = { browser: { executablePath: "/no/such/chromium" } };
  const { exitCode, output } = await cli.run([...runArguments(cli, config), "--rehearse"]);
  expect(exitCode).toBe(3);
  expect(resultOf(cli)).toMatchObject({ outcome: "blocked_target", code: "browser_missing" });
  expect(output).toContain("executablePath");
});
