import { expect, test } from "vitest";
import { signedHeaders } from "../../src/qwen/managed/signing.ts";

const key = "example-key-not-a-secret-0123456789";
const signer = { actor: { tenantId: "tenant-a", actorId: "actor-1" }, unixSeconds: 1_700_000_000 };

test("a POST with a query, a body and an idempotency key", () => {
  const body = '{"agent_id":"demo","input":[]}';
  const request = { method: "POST", target: "/v1/agents/sessions?x=a%2Fb", body, idempotencyKey: "run-1" };
  expect(signedHeaders({ ...request, ...signer }, key)).toEqual({
    "x-qwen-tenant-id": "tenant-a",
    "x-qwen-actor-id": "actor-1",
    "x-qwen-signature-timestamp": "1700000000",
    "x-qwen-signature": "v1=d8f194b0ffbcdda022c50659eff13fbdf91085981c1b8d03cccda6f442ab6210",
    "idempotency-key": "run-1",
  });
});

test("a bare GET", () => {
  const headers = signedHeaders({ method: "GET", target: "/v1/agents/demo", ...signer }, key);
  expect(headers["x-qwen-signature"]).toBe("v1=8f366dfdf13cd1ef4438e1b888c84b1eb22b3476af83c4897a8f570d56176461");
  expect(headers).not.toHaveProperty("idempotency-key");
});
