import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { connect } from "node:tls";
import { startScriptedModel } from "@seatrial/provider";
import { fakeSecret } from "@seatrial/testing";
import { beforeAll, expect, test } from "vitest";
import { createAuthority } from "../../src/paperclip/rehearsal/authority.ts";
import { type RehearsalProxy, startRehearsalProxy } from "../../src/paperclip/rehearsal/proxy.ts";
import { startDouble } from "./double.ts";

const apiKey = fakeSecret();
let proxy: RehearsalProxy;

beforeAll(async () => {
  const model = await startScriptedModel({ apiKey });
  proxy = await startRehearsalProxy(model.url);
  return () => proxy.close().then(model.close);
});

async function tunnel(authority: string): Promise<[IncomingMessage, Socket]> {
  return (await once(httpRequest(proxy.url, { method: "CONNECT", path: authority }).end(), "connect")) as never;
}

async function statusOf(address: string, { key = apiKey, ca = proxy.certificate, body = "" } = {}): Promise<unknown> {
  const { host, pathname: path } = new URL(address);
  const [, socket] = await tunnel(`${host}:443`);
  const createConnection = () => connect({ socket, servername: host, ca });
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const request = httpRequest({ createConnection, path, headers, method: body ? "POST" : "GET" });
  const [response] = await once(request.end(body), "response");
  return response.resume().statusCode;
}

test.each([
  "https://api.anthropic.com/v1/models",
  "https://api.openai.com/v1/models",
  "https://api.x.ai/v1/models",
  "https://openrouter.ai/api/v1/key",
])("checks a key at %s", async (address) => {
  expect([await statusOf(address), await statusOf(address, { key: fakeSecret() })]).toEqual([200, 401]);
});

test("passes a call to the scripted model", async () => {
  const body = JSON.stringify({ model: "any", messages: [{ role: "user", content: "Hello?" }] });
  expect(await statusOf("https://openrouter.ai/api/v1/chat/completions", { body })).toBe(200);
});

test("is trusted only with its own authority", async () => {
  const { certificate: ca } = await createAuthority(["api.openai.com"]);
  await expect(statusOf("https://api.openai.com/v1/models", { ca })).rejects.toThrow(/certificate/);
});

test("forwards nothing, even to a server that it could reach", async () => {
  const { baseURL, calls } = await startDouble({ page: "reached" });
  const [refused, socket] = await tunnel(new URL(baseURL).host);
  socket.destroy();
  const [plain] = await once(httpRequest(proxy.url, { path: `${baseURL}/` }).end(), "response");
  expect([refused.statusCode, plain.resume().statusCode, calls]).toEqual([403, 403, []]);
});
