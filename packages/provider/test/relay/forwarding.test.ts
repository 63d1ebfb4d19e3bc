import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { fakeSecret } from "@seatrial/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startRelay } from "../../src/index.ts";
import { createStreamMask } from "../../src/relay/stream-mask.ts";
import { apiKey, closingEvent, fail, openStream, setUp, sse, succeed, turnBody } from "./helpers.ts";

test("the provider gets the real key, the route's headers and the same body", async () => {
  const { relay, received, call } = await setUp(succeed, { headers: { "X-Team": "qa" } });
  expect(await call(turnBody, "/chat/completions?beta=true")).toEqual({ status: 200, text: sse(closingEvent) });
  expect(received).toMatchObject([
    {
      url: "/team/v1/chat/completions?beta=true",
      headers: { authorization: `Bearer ${apiKey}`, "x-team": "qa" },
      body: JSON.stringify(turnBody),
    },
  ]);
  expect(JSON.stringify(received)).not.toContain(relay.placeholder);
  expect(relay.calls).toEqual([
    {
      purpose: "turn",
      status: 200,
      answered: true,
      requestedModel: "small",
      answeredModel: "small-2026-01-02",
      tokens: { inputTokens: 1000, cachedInputTokens: 0, cacheWriteTokens: 0, outputTokens: 100 },
      partial: false,
      firstByteMs: expect.any(Number),
      durationMs: expect.any(Number),
    },
  ]);
});

test.each([
  ["messages", "api_key", "/v1/messages", { "x-api-key": apiKey }],
  ["gemini", "api_key", "/v1beta/models/small:generateContent", { "x-goog-api-key": apiKey }],
  ["bedrock", "bearer", "/model/small-v1%3A0/converse", { authorization: `Bearer ${apiKey}` }],
  ["responses", "none", "/responses", {}],
] as const)("%s with auth %s sends that header alone", async (format, auth, path, expected) => {
  const { received, call } = await setUp(succeed, { route: { format, auth } });
  await call(turnBody, path);
  const sent = Object.entries(received[0]?.headers ?? { key: "no call" }).filter(([name]) => /key|auth/.test(name));
  expect(Object.fromEntries(sent)).toEqual(expected);
});

test.each([
  ["turn", { input: [{ type: "additional_tools" }] }],
  ["turn", { toolConfig: { tools: [{}] } }],
  ["side", { tools: [] }],
  ["side", { ...turnBody, text: { format: { type: "json_schema" } } }],
])("a %s call: %j", async (purpose, body) => {
  const { relay, call } = await setUp(succeed);
  await call(body);
  expect(relay.calls).toMatchObject([{ purpose }]);
});

test("it serves only its placeholder, and only model endpoints", async () => {
  const { received, send } = await setUp(succeed);
  for (const authorization of ["", `Bearer ${apiKey}`]) {
    expect((await send(turnBody, undefined, { headers: { authorization } })).status).toBe(401);
  }
  for (const path of ["/files", "/messages", "/chat/completions/1", "/chat/completions/%2e%2e/keys"]) {
    expect((await send(turnBody, path)).status).toBe(404);
  }
  expect((await send(turnBody, undefined, { method: "DELETE" })).status).toBe(404);
  expect(received).toEqual([]);
});

test("a model id cannot lead out of its endpoint", async () => {
  const { call } = await setUp(succeed, { route: { format: "bedrock" } });
  expect((await call(turnBody, "/model/..%2Fkeys/invoke")).status).toBe(404);
});

test("a key never travels over plain HTTP to another machine", async () => {
  const route = { provider: "gateway", format: "chat", baseURL: "http://gateway.example", auth: "bearer" } as const;
  await expect(startRelay({ route: { ...route, model: "small" }, apiKey })).rejects.toThrow("must be HTTPS");
});

test("a redirect is neither followed nor shown", async () => {
  const { relay, received, send } = await setUp(fail(307, "Moved", { location: "/elsewhere" }));
  const response = await send();
  expect([response.status, response.headers.get("location"), received.length]).toEqual([502, null, 1]);
  await relay.settled();
  expect(relay.stopped.reason).toBe("provider_redirected");
});

test("an event reaches the agent while the stream is open, and hanging up ends the provider's call", async () => {
  const open = Promise.withResolvers<ServerResponse>();
  const { relay, send } = await setUp((response) => {
    openStream(response).write(sse({ first: true }));
    open.resolve(response);
  });
  const reader = (await send()).body?.getReader();
  expect(Buffer.from((await reader?.read())?.value ?? []).toString()).toBe(sse({ first: true }));
  await Promise.all([once(await open.promise, "close"), reader?.cancel()]);
  await relay.settled();
  expect(relay.calls).toMatchObject([{ answered: false, problem: undefined, partial: true }]);
  expect(relay.stopped.aborted).toBe(false);
});

test("large bodies pass unchanged both ways", async () => {
  const filler = "é".repeat(4_000_000);
  const reply = sse({ filler }, closingEvent);
  const { received, call } = await setUp((response) => openStream(response).end(reply));
  expect((await call({ ...turnBody, filler })).text === reply).toBe(true);
  expect(received[0]?.body === JSON.stringify({ ...turnBody, filler })).toBe(true);
});

test("secrets are masked in headers and in an error body, even a packed one", async () => {
  const team = fakeSecret();
  const body = gzipSync(`Bad key ${apiKey} (${btoa(apiKey)}) for ${team}`);
  const { relay, send } = await setUp(
    (response) => response.writeHead(401, { "x-seen": `Bearer ${apiKey}`, "content-encoding": "gzip" }).end(body),
    { secretHeaders: { "x-team": team } },
  );
  const response = await send();
  const text = await response.text();
  await relay.settled();
  expect(text).toContain("Bad key");
  const seen = JSON.stringify([text, [...response.headers], relay.lastError(), relay.calls]);
  for (const secret of [apiKey, btoa(apiKey).slice(0, 40), team]) expect(seen).not.toContain(secret);
});

test("the key is masked in an error event, and in a model's name", async () => {
  const events = sse({ model: apiKey }, { error: { message: `Bad ${apiKey}` } });
  const { relay, call } = await setUp((response) => openStream(response).end(events));
  expect(JSON.stringify([await call(), relay.lastError(), relay.calls])).not.toContain(apiKey);
  expect(relay.calls).toMatchObject([{ problem: "provider_error", answeredModel: "unreadable" }]);
});

test("a stream is masked the same wherever it is cut, and is otherwise unchanged", async () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom(apiKey, apiKey.slice(0, 9))))
    .map((parts) => parts.join(""));
  const property = fc.property(text, fc.integer({ min: 1, max: 60 }), (whole, size) => {
    const mask = createStreamMask([apiKey, "word"]);
    let output = "";
    for (let start = 0; start < whole.length; start += size)
      output += mask.add(Buffer.from(whole.slice(start, start + size)));
    expect(output + mask.rest()).toBe(whole.replaceAll(apiKey, "#".repeat(apiKey.length)));
  });
  await fc.assert(property, { seed: 1 });
});
