import type { AttemptResult } from "@seatrial/core";
import { createCli } from "@seatrial/testing";
import { expect, test } from "vitest";
import {
  allOutput,
  type Platform,
  resultOf,
  runArguments,
  runPracticeVariants,
  startGateway,
  startPlatform,
  startProxy,
  turnGate,
} from "./helpers.ts";

/** One rehearsal with a cell for each config. Its `target` holds only what differs from the platform's own. */
async function rehearse(
  platform: Platform,
  configs: Record<string, { target: object }>,
): Promise<Record<string, AttemptResult>> {
  const cli = createCli();
  const variants = Object.entries(configs).map(([name, config]) => [
    name,
    { config: { ...config, target: { ...platform.target, ...config.target } } },
  ]);
  const run = { config: { target: platform.target }, env: platform.env, args: ["--rehearse"] };
  const { results, ...finished } = await runPracticeVariants(cli, Object.fromEntries(variants), run);
  expect(allOutput(cli, finished)).not.toContain(platform.env.PRACTICE_TOKEN);
  return results;
}

test("a guest leaves its own company archived with nothing usable, and retainCompany stops after the diagnostics", async () => {
  const platform = await startPlatform();
  const companyId = await platform.createCompany("Connection QA shared");
  const guest = { target: { expectedCommit: platform.target.expectedCommit.slice(0, 7) }, budgetCents: 55 };
  const keeper = { target: { companyId }, retainCompany: true };
  const { own, kept } = await rehearse(platform, { own: guest, kept: keeper });

  expect(own).toMatchObject({
    outcome: "passed",
    target: { mode: "attach", revision: platform.target.expectedCommit },
  });
  const name = `Connection QA ${own?.resources[0]?.tag}`;
  expect(await platform.list("")).toMatchObject([{ status: "active" }, { name, status: "archived", budgetCents: 55 }]);
  expect(await platform.statuses(own?.details?.companyId, "connections")).toEqual(["revoked"]);
  expect(await platform.statuses(own?.details?.companyId, "agents")).toEqual(["paused"]);

  expect(kept).toMatchObject({ outcome: "passed", cleanup: "retained", runs: { length: 2 } });
  expect(await platform.statuses(companyId, "connections")).toEqual(["connected"]);
  expect(await platform.statuses(companyId, "agents")).toEqual(["paused"]);
});

test("a target or a company that is not the right one blocks the cell, and nothing is made or removed", async () => {
  const platform = await startPlatform();
  const companyWith = async (name: string): Promise<string> => {
    const companyId = await platform.createCompany("Connection QA busy");
    await platform.post(`/c/${companyId}/connections`, { name, route: "chat", baseURL: "http://127.0.0.1/v1" });
    return companyId;
  };
  const [busy, retained] = [await companyWith("Somebody's"), await companyWith("Connection QA earlier")];
  const stranger = await startProxy(platform.target.baseURL, async () => new Response("<h1>Another site</h1>"));
  const hangsUp = await startProxy(platform.target.baseURL, () => Promise.reject());
  const byCode = {
    target_version_mismatch: { target: { expectedVersion: "1.0.0" } },
    target_deployment_mismatch: { target: { deploymentMode: "authenticated" } },
    target_unrecognised: { target: { baseURL: stranger } },
    target_unreachable: { target: { baseURL: hangsUp } },
    target_token_not_configured: { target: { tokenEnv: undefined } },
    target_token_rejected: { target: { tokenEnv: "PRACTICE_PASSWORD" } },
    company_not_found: { target: { companyId: "co_none" } },
    company_not_for_qa: { target: { companyId: await platform.createCompany("Production") } },
    company_in_use: { target: { companyId: busy } },
  };
  // What another attempt has made is waited for, up to a deadline.
  const waits = { target: { companyId: retained }, turnTimeoutMs: 200 };
  const results = await rehearse(platform, { ...byCode, waits });

  for (const code of Object.keys(byCode)) {
    const outcome = code.startsWith("target_token") ? "missing_credential" : "blocked_target";
    expect.soft(results[code]).toMatchObject({ outcome, code });
  }
  expect(results.waits).toMatchObject({ outcome: "blocked_target", code: "company_in_use" });
  for (const companyId of [busy, retained])
    expect(await platform.statuses(companyId, "connections")).toEqual(["connected"]);
  expect(await platform.list("")).toMatchObject(Array(3).fill({ status: "active" }));
});

test.each([
  [{}, {}, '"expectedCommit" or "expectedVersion"'],
  [{ expectedCommit: "abcdef1" }, { fault: "no-tool" }, "--fault"],
])("a config that cannot work is refused before anything runs: %o %o", async (identity, practice, fix) => {
  const cli = createCli();
  const target = { mode: "attach", baseURL: "https://practice.invalid", ...identity };
  const { exitCode, output } = await cli.run([...runArguments(cli, { target, suites: { practice } }), "--dry-run"]);
  expect(output).toContain(fix);
  expect(exitCode).toBe(2);
});

test("two campaigns in one company at once neither adopt nor remove each other's", async () => {
  const platform = await startPlatform();
  const companyId = await platform.createCompany("Connection QA shared");
  // Neither saves its connection before both have found the company free.
  const bothSaving = Promise.withResolvers<void>();
  let saving = 0;
  const baseURL = await startProxy(platform.target.baseURL, async ({ line, forward }) => {
    if (!/^POST .*\/connections$/.test(line)) return forward();
    if (++saving === 2) bothSaving.resolve();
    return bothSaving.promise.then(forward);
  });
  const start = async () => {
    const [cli, gate] = [createCli(), turnGate()];
    const { routes, env } = await startGateway(gate.meddle);
    const config = { routes, target: { ...platform.target, baseURL, companyId } };
    return { cli, gate, finished: cli.run(runArguments(cli, config), { ...platform.env, ...env }) };
  };
  const [first, second] = [await start(), await start()];
  await Promise.all([first.gate.reached, second.gate.reached]);

  first.gate.open();
  expect(await first.finished).toMatchObject({ exitCode: 0 });
  expect((await platform.statuses(companyId, "connections")).sort()).toEqual(["connected", "revoked"]);
  expect(await platform.statuses(companyId, "agents")).toEqual(["active"]);

  second.gate.open();
  expect(await second.finished).toMatchObject({ exitCode: 0 });
  expect(await platform.statuses(companyId, "connections")).toEqual(["revoked", "revoked"]);
  expect(await platform.statuses(companyId, "agents")).toEqual([]);
  expect(await platform.list("")).toMatchObject([{ status: "active" }]);
});

test("after kill -9 in the middle of a run, reap cleans the attached platform from the journal", async () => {
  const [cli, gate, platform] = [createCli(), turnGate(), await startPlatform()];
  const gateway = await startGateway(gate.meddle);
  const running = cli.start(runArguments(cli, { routes: gateway.routes, target: platform.target }), {
    ...platform.env,
    ...gateway.env,
  });
  await gate.reached;
  await running.killAll();
  const [company] = await platform.list("");
  expect(await platform.statuses(company?.id, "connections")).toEqual(["connected"]);

  const withoutToken = await cli.run(["reap"]);
  expect(withoutToken).toMatchObject({ exitCode: 1, output: expect.stringContaining("PRACTICE_TOKEN") });
  const reaped = await cli.run(["reap"], platform.env);
  expect(reaped, reaped.output).toMatchObject({ exitCode: 0 });
  const [agent] = await platform.list(`/${company?.id}/agents`);
  expect(agent).toMatchObject({ status: "paused" });
  expect(await platform.statuses(company?.id, `agents/${agent?.id}/runs`)).toEqual(["cancelled"]);
  expect(await platform.statuses(company?.id, "connections")).toEqual(["revoked"]);
  expect(await platform.list("")).toMatchObject([{ status: "archived" }]);
  expect(resultOf(cli)).toMatchObject({ outcome: "interrupted" });
});

test("a connection whose response never came is found by its exact tag, and one with a similar name is left", async () => {
  const [cli, platform] = [createCli(), await startPlatform()];
  const companyId = await platform.createCompany("Connection QA shared");
  const saved = Promise.withResolvers<void>();
  const baseURL = await startProxy(platform.target.baseURL, async ({ line, forward }) => {
    const reply = await forward();
    if (!/^POST .*\/connections$/.test(line)) return reply;
    saved.resolve();
    return new Promise(() => {});
  });
  const args = runArguments(cli, { target: { ...platform.target, baseURL, companyId } });
  const running = cli.start([...args, "--rehearse"], platform.env);
  await saved.promise;
  const [own] = await platform.list(`/${companyId}/connections`);
  await platform.post(`/c/${companyId}/connections`, { name: `${own?.name}0`, route: "chat", baseURL });
  await running.killAll();

  expect(await cli.run(["reap"], platform.env)).toMatchObject({ exitCode: 0 });
  expect(await platform.statuses(companyId, "connections")).toEqual(["revoked", "connected"]);
});
