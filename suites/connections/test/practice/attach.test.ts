import { createCli, type Finished } from "@seatrial/testing";
import { expect, test } from "vitest";
import {
  allOutput,
  type Platform,
  resultOf,
  runArguments,
  startGateway,
  startPlatform,
  startProxy,
  turnGate,
} from "./helpers.ts";

async function rehearse(platform: Platform, target: object, settings: object = {}, env: object = {}) {
  const cli = createCli();
  const args = runArguments(cli, { target: { ...platform.target, ...target }, ...settings });
  const finished: Finished = await cli.run([...args, "--rehearse"], { ...platform.env, ...env });
  expect(allOutput(cli, finished)).not.toContain(platform.env.PRACTICE_TOKEN);
  return { ...finished, result: resultOf(cli) };
}

test("a guest makes its own company, and leaves it archived with nothing usable", async () => {
  const platform = await startPlatform();
  const { result } = await rehearse(
    platform,
    { expectedCommit: platform.target.expectedCommit.slice(0, 7) },
    { budgetCents: 55 },
  );
  expect(result).toMatchObject({
    outcome: "passed",
    target: { mode: "attach", revision: platform.target.expectedCommit },
  });
  const name = `Connection QA ${result.resources[0]?.tag}`;
  expect(await platform.list("")).toMatchObject([{ name, status: "archived", budgetCents: 55 }]);
  expect(await platform.statuses(result.details?.companyId, "connections")).toEqual(["revoked"]);
  expect(await platform.statuses(result.details?.companyId, "agents")).toEqual(["paused"]);
});

test("retainCompany stops after the diagnostics, and what it kept makes the company unfit for another attempt", async () => {
  const platform = await startPlatform();
  const companyId = await platform.createCompany("Connection QA shared");
  const { result } = await rehearse(platform, { companyId }, { retainCompany: true });
  expect(result).toMatchObject({ outcome: "passed", cleanup: "retained", runs: { length: 2 } });
  expect(await platform.statuses(companyId, "connections")).toEqual(["connected"]);
  expect(await platform.statuses(companyId, "agents")).toEqual(["paused"]);

  const next = await rehearse(platform, { companyId }, { turnTimeoutMs: 200 });
  expect(next.result).toMatchObject({ outcome: "blocked_target", code: "company_in_use" });
  expect(await platform.statuses(companyId, "connections")).toEqual(["connected"]);
});

test("a supplied company must exist, be named for QA and be free", async () => {
  const platform = await startPlatform();
  const [production, busy] = [
    await platform.createCompany("Production"),
    await platform.createCompany("Connection QA busy"),
  ];
  await platform.post(`/c/${busy}/connections`, { name: "Somebody's", route: "chat", baseURL: "http://127.0.0.1/v1" });
  const attempts = await Promise.all(
    ["co_none", production, busy].map((companyId) => rehearse(platform, { companyId })),
  );
  expect(attempts.map(({ result }) => [result.outcome, result.code])).toEqual([
    ["blocked_target", "company_not_found"],
    ["blocked_target", "company_not_for_qa"],
    ["blocked_target", "company_in_use"],
  ]);
  expect(await platform.statuses(busy, "connections")).toEqual(["connected"]);
  expect(await platform.list("")).toMatchObject([{ status: "active" }, { status: "active" }]);
});

test("a target that is not the configured one blocks the cell, and nothing is made on it", async () => {
  const platform = await startPlatform();
  const stranger = await startProxy(platform.target.baseURL, async () => new Response("<h1>Another site</h1>"));
  const hangsUp = await startProxy(platform.target.baseURL, () => Promise.reject());
  const cases: [target: object, code: string][] = [
    [{ expectedVersion: "1.0.0" }, "target_version_mismatch"],
    [{ deploymentMode: "authenticated" }, "target_deployment_mismatch"],
    [{ baseURL: stranger }, "target_unrecognised"],
    [{ baseURL: hangsUp }, "target_unreachable"],
    [{ tokenEnv: undefined }, "target_token_not_configured"],
    [{ tokenEnv: "PRACTICE_PASSWORD" }, "target_token_rejected"],
  ];
  const attempts = await Promise.all(cases.map(([target]) => rehearse(platform, target)));
  expect(attempts.map(({ result, exitCode }) => [result.code, exitCode])).toEqual(cases.map(([, code]) => [code, 3]));
  expect(await platform.list("")).toEqual([]);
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
