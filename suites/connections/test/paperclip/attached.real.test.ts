import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createHttpClient, type HttpClient, type Result } from "@seatrial/core";
import { type Script, startScriptedModel } from "@seatrial/provider";
import { type Cli, fakeSecret, isSample, startHttpServer } from "@seatrial/testing";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { findMissingCli } from "../../src/paperclip/api/environment-test.ts";
import { wakeList } from "../../src/paperclip/api/records.ts";
import { startRehearsed } from "../../src/paperclip/managed/start.ts";
import { deliverToPaperclip } from "../../src/paperclip/rehearsal/script.ts";
import { desktop, hasDesktop } from "../desktop.ts";
import { CLAUDE, cliWith, ownServer, rehearse, resultsOf, VERSION } from "./real.ts";

type Row = Record<string, string>;

let baseURL: string;
let home: string;
let script: Script;
let rejectsKeys: boolean;
let loginChecksToFail = 0;

const attach = (target: object = {}, config: object = {}): Cli =>
  cliWith({
    target: { mode: "attach", baseURL, expectedVersion: VERSION, preparedForRehearsal: true, ...target },
    ...config,
  });

async function api<Shape = Row[]>(route: string, json?: object, method?: string): Promise<Shape> {
  return (await createHttpClient({ baseURL }).request(`/api${route}`, { json, method })).json<Shape>();
}

async function runOne(cli: Cli, id: string, env?: Record<string, string>): Promise<Result> {
  const { output } = await cli.run(rehearse(id), env);
  onTestFinished(({ task }) => void (task.result?.state === "fail" && console.error(output)));
  return resultsOf(cli)[0] as Result;
}

/** What a cell left in its company, as the server tells it. */
async function endState({ details }: Result): Promise<Record<string, unknown>> {
  const company = `/companies/${details?.companyId}`;
  const statuses = (rows: Row[]): unknown[] => rows.map(({ status }) => status);
  return {
    company: (await api<Row>(company)).status,
    agents: statuses(await api(`${company}/agents`)),
    runs: statuses(await api(`${company}/heartbeat-runs`)),
    connections: statuses((await api<{ connections: Row[] }>(`${company}/ai-connections`)).connections),
  };
}

/** The scripted model, behind the two answers of a provider that it does not give. */
async function startProvider(): Promise<{ url: string; close(): Promise<void> }> {
  const model = await startScriptedModel({ script: (conversation) => script(conversation) });
  const front = createServer((incoming, response) => {
    if (rejectsKeys) return void response.writeHead(401).end();
    if (incoming.url === "/api/oauth/usage")
      return void response.writeHead(loginChecksToFail-- > 0 ? 401 : 200).end("{}");
    const { url: path, method, headers } = incoming;
    const outgoing = request(model.url, { path, method, headers, agent: false }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode as number, reply.headers));
    });
    incoming.pipe(outgoing).on("error", () => response.destroy());
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(front.address() as AddressInfo).port}`,
    close: () => model.close().then(() => void front.close()),
  };
}

describe.skipIf(isSample)("an attached server", () => {
  beforeAll(async () => {
    const [provider, own] = [await startProvider(), ownServer()];
    own.programs.runner = "/bin/false";
    const server = await startRehearsed(own, provider.url);
    [baseURL, home] = [server.baseURL, own.folder];
    return () => own.remove().then(server.stop).then(provider.close);
  });
  beforeEach(() => {
    [script, rejectsKeys] = [deliverToPaperclip, false];
  });

  test("serves one cell after another in one supplied company, and keeps that company", async () => {
    const { id: companyId } = await api<Row>("/companies", { name: "Connection QA supplied" });
    const [environment] = await api(`/companies/${companyId}/environments`);
    const cli = attach({ companyId, environmentId: environment?.id, deploymentMode: "local_trusted" });
    for (const entries of ["*", "agent"]) {
      const { exitCode, output } = await cli.run(rehearse(`${CLAUDE}/${entries}/api-key`));
      expect(exitCode, output).toBe(0);
    }
    expect(await endState(resultsOf(cli)[0] as Result)).toEqual({
      company: "active",
      agents: [],
      runs: Array(6).fill("succeeded"),
      connections: Array(3).fill("revoked"),
    });
  });

  test("fails the cell when the model attaches nothing, and does not wait for a run that never comes", async () => {
    script = () => ({ text: "hello" });
    const result = await runOne(attach({}, { maxRuns: 10 }), `${CLAUDE}/apps/api-key`);
    expect(result).toMatchObject({ outcome: "failed", code: "artifact_missing", cleanup: "passed" });
    const { events } = wakeList.parse(await api(`/issues/${result.details?.taskId}/diagnostics/wakes`));
    expect(events).toContainEqual({ status: "completed" });
  });

  test("fails the cell when the model computes a wrong artifact", async () => {
    script = ({ messages, ...rest }) => {
      const misread = messages.map((one) => ({ ...one, text: one.text.replaceAll("base64 text: ", "$&AAAA") }));
      return deliverToPaperclip({ ...rest, messages: misread });
    };
    const result = await runOne(attach(), `${CLAUDE}/agent/api-key`);
    expect(result).toMatchObject({ outcome: "failed", code: "artifact_rejected", cleanup: "passed" });
    expect(await endState(result)).toEqual({
      company: "archived",
      agents: ["paused"],
      runs: ["succeeded"],
      connections: ["revoked"],
    });
  });

  test.each(["SIGINT", "SIGKILL"] as const)("is cleaned up after %s in the middle of a run", async (signal) => {
    const asked = Promise.withResolvers<void>();
    script = (conversation) => {
      if (deliverToPaperclip(conversation) === undefined) return undefined;
      asked.resolve();
      return new Promise(() => {});
    };
    const cli = attach();
    const running = cli.start(rehearse(`${CLAUDE}/apps/api-key`));
    await Promise.race([asked.promise, running.finished]);
    process.kill(-(running.child.pid as number), signal);
    await running.finished;

    await expect.poll(() => resultsOf(cli), { timeout: 120_000 }).toHaveLength(1);
    const [result] = resultsOf(cli) as [Result];
    expect(result).toMatchObject({ outcome: "interrupted", cleanup: "passed" });
    expect(await endState(result)).toEqual({
      company: "archived",
      agents: ["paused"],
      runs: ["cancelled"],
      connections: ["revoked"],
    });
  });

  test("tells that it lacks an agent's CLI before a key is entered", async () => {
    const result = await runOne(attach(), "paperclip/grok/legacy/local/apps/api-key");
    expect(result).toMatchObject({ outcome: "blocked_target", code: "agent_cli_missing", cleanup: "passed" });
    expect(await endState(result)).toMatchObject({ company: "archived", connections: [] });
  });

  test.each(["claude", "codex", "opencode"])("is asked for %s's CLI without a call to a model", async (agent) => {
    let calls = 0;
    script = () => void calls++;
    const { id } = await api<Row>("/companies", { name: "Connection QA asked" });
    const [local] = await api(`/companies/${id}/environments`);
    const environment = { id: String(local?.id), kind: "local" };
    const real = createHttpClient({ baseURL, maxBytes: 2 ** 24 });
    const replies: string[] = [];
    const http: HttpClient = {
      ...real,
      async request(...asked) {
        const reply = await real.request(...asked);
        replies.push(String(reply.bytes));
        return reply;
      },
    };
    expect(await findMissingCli(http, `/api/companies/${id}`, environment, agent)).toBeUndefined();
    expect(replies.at(-1)).toContain(`${agent}_command_resolvable`);
    expect([replies.at(-1)?.includes("hello_probe"), calls]).toEqual([false, 0]);
  });

  test("blocks on a key that the provider rejects", async () => {
    rejectsKeys = true;
    const result = await runOne(attach(), `${CLAUDE}/apps/api-key`);
    expect(result).toMatchObject({ outcome: "missing_credential", code: "provider_key_rejected", cleanup: "passed" });
  });

  test.each([
    [{ expectedVersion: "2026.1.1" }, "target_version_mismatch"],
    [{ expectedCommit: "d554c4789" }, "target_revision_mismatch"],
    [{ deploymentMode: "authenticated" }, "target_deployment_mismatch"],
  ])("blocks when it is not %o", async (target, code) => {
    expect(await runOne(attach(target), `${CLAUDE}/apps/api-key`)).toMatchObject({ outcome: "blocked_target", code });
  });

  test("keeps its native runner switched off", async () => {
    const setRunner = (enableNativeRunner: boolean) =>
      api("/instance/settings/experimental", { enableNativeRunner }, "PATCH");
    await setRunner(false);
    onTestFinished(async () => void (await setRunner(true)));
    expect(await runOne(attach(), "paperclip/codex/native/local/agent/api-key")).toMatchObject({
      outcome: "blocked_target",
      code: "native_runner_off",
    });
    expect(await api("/instance/settings/experimental")).toMatchObject({ enableNativeRunner: false });
  });

  test("blocks the cell when its native runner is on and cannot start", async () => {
    const result = await runOne(attach(), "paperclip/codex/native/local/agent/api-key");
    expect(result).toMatchObject({ outcome: "blocked_target", code: "native_runner_unusable", cleanup: "passed" });
  });

  test("fails the cleanup when it will not cancel a sign-in that its wizard began unasked", async () => {
    rejectsKeys = true;
    let refuses = true;
    const front = await startHttpServer((incoming, response) => {
      const { url: path = "", method, headers } = incoming;
      if (refuses && method === "DELETE" && path.includes("/local/attempts/"))
        return void response.writeHead(500).end();
      const outgoing = request(baseURL, { path, method, headers, agent: false }, (reply) => {
        reply.pipe(response.writeHead(reply.statusCode as number, reply.headers));
      });
      incoming.pipe(outgoing).on("error", () => response.destroy());
    });
    const cli = attach({ baseURL: front });
    const result = await runOne(cli, "paperclip/codex/legacy/local/agent/api-key");
    expect(result).toMatchObject({ outcome: "failed", failureClass: "cleanup_failure", cleanup: "failed" });
    expect(result.resources).toContainEqual(expect.objectContaining({ fixture: "unasked-sign-in", status: "failed" }));

    refuses = false;
    const reaped = await cli.run(["reap"]);
    expect(reaped.exitCode, reaped.output).toBe(0);
    const activity = await api(`/companies/${result.details?.companyId}/activity`);
    expect(activity.map(({ action }) => action)).toContain("ai_connection.local_login_cancelled");
  });

  describe.skipIf(!hasDesktop)("a subscription (needs Xvfb and chromium)", () => {
    /** What `claude auth login` leaves, with a made-up token. */
    function signInToClaude(): void {
      const file = path.join(home, ".claude/.credentials.json");
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify({ claudeAiOauth: { accessToken: fakeSecret() } }));
      onTestFinished(() => rmSync(file));
    }

    test.each(["agent", "apps"])("that nobody signs in to through %s is cancelled", async (entry) => {
      const cli = attach({}, { browser: { headed: true, loginTimeoutMs: 45_000 } });
      const result = await runOne(cli, `paperclip/codex/legacy/local/${entry}/subscription`, (await desktop()).env);
      expect(result).toMatchObject({ outcome: "awaiting_user", code: "sign_in_timed_out", cleanup: "passed" });
      const activity = await api(`/companies/${result.details?.companyId}/activity`);
      expect(activity.map(({ action }) => action).filter((action) => action?.includes("login"))).toEqual([
        "ai_connection.local_login_cancelled",
        "ai_connection.local_login_started",
      ]);
    });

    test("goes on once the person has run the command", async () => {
      const cli = attach({}, { browser: { headed: true } });
      // The provider knows the login from its second check on, as if the person had just finished.
      signInToClaude();
      loginChecksToFail = 1;
      const running = cli.start(rehearse(`${CLAUDE}/apps/subscription`), (await desktop()).env);
      const { exitCode, output } = await running.finished;
      expect(exitCode, output).toBe(0);
      expect(resultsOf(cli)).toMatchObject([{ outcome: "passed", assisted: true }]);
    });

    test("is not taken from a login that the machine already has", async () => {
      signInToClaude();
      const cli = attach({}, { browser: { headed: true } });
      const result = await runOne(cli, `${CLAUDE}/agent/subscription`, (await desktop()).env);
      expect(result).toMatchObject({ outcome: "blocked_target", code: "host_already_signed_in" });
      expect(await endState(result)).toMatchObject({ connections: [] });
    });
  });
});
