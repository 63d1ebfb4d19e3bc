import { expect, test } from "vitest";
import * as records from "../../src/paperclip/api/records.ts";

const saved = { id: "c", name: "Mine", provider: "anthropic", method: "api_key", status: "connected" };

test.each([
  [{}, { provider: "anthropic", route: "api-key", isUsable: true }],
  [
    { method: "subscription", status: "expired" },
    { route: "subscription", isUsable: true },
  ],
  [
    { provider: "openrouter", status: "revoked" },
    { provider: "openrouter", route: "openrouter", isUsable: false },
  ],
  [{ routing: { kind: "openrouter", protocol: "responses" } }, { provider: "openrouter", route: "openrouter" }],
  [
    { routing: { kind: "bedrock", protocol: "bedrock", region: "eu-west-1" } },
    { route: "bedrock", region: "eu-west-1" },
  ],
  [
    { routing: { kind: "gateway", protocol: "messages", baseUrl: "https://gateway.example" } },
    { provider: "gateway", route: "messages", baseURL: "https://gateway.example" },
  ],
])("reads the route of a connection with %j", (fields, expected) => {
  const list = records.connectionList.parse({ connections: [{ ...saved, ...fields }] });
  expect(list.map(records.toConnection)).toMatchObject([expected]);
});

test("a personal binding is the default connection of that provider, and no other", () => {
  const agent = records.agentRecord.parse({
    id: "a",
    name: "A",
    status: "idle",
    adapterType: "paperclip_runner",
    adapterConfig: { provider: "acpx", acpxAgent: "claude" },
    runtimeConfig: { aiConnection: { provider: "anthropic" } },
  });
  const boundWith = (...connections: object[]) =>
    records.toAgent(agent, { connections: records.connectionList.parse({ connections }), environmentId: "e" });
  const others = [saved, { ...saved, id: "d", provider: "openai", isDefault: true }];
  expect(boundWith(...others).connectionId).toBeUndefined();
  expect(boundWith(...others, { ...saved, id: "own", isDefault: true })).toMatchObject({
    harness: "claude",
    generation: "native",
    connectionId: "own",
    environmentId: "e",
  });
});

test("a retry is still active, and a cost of zero is unknown", () => {
  const run = (fields: object) => records.toRun(records.runRecord.parse({ id: "r", status: "succeeded", ...fields }));
  expect(run({ status: "scheduled_retry" }).status).toBe("active");
  expect(run({ usageJson: { costUsd: 0.25, inputTokens: 3 } }).usage).toEqual({ costCents: 25, inputTokens: 3 });
  expect(run({ usageJson: { costUsd: 0, costStatus: "reported", inputTokens: 3 } }).usage).toEqual({ inputTokens: 3 });
});

test.each([
  ["runner_local_connect_failed: runnerd exited unexpectedly with code 1", { code: "native_runner_unusable" }],
  ["native_runner_process_exited: runnerd exited unexpectedly with code 1", undefined],
  [null, undefined],
])("only a runner that never started is a lack: %s", (error, lack) => {
  const record = { id: "r", status: "failed", errorCode: "native_runner_process_exited", error };
  expect(records.toRun(records.runRecord.parse(record)).lack).toEqual(lack);
});
