import type { RequestListener } from "node:http";
import { inspect } from "node:util";
import { startHttpServer } from "@seatrial/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { createHttpClient, type HttpClient, type HttpClientOptions } from "../src/http.ts";

async function clientOf(listener: RequestListener, options: Partial<HttpClientOptions> = {}): Promise<HttpClient> {
  return createHttpClient({ baseURL: `${await startHttpServer(listener)}/v1/`, ...options });
}

test("sends JSON under the base URL, and checks the reply against a schema", async () => {
  const client = await clientOf((request, response) =>
    response.end(JSON.stringify({ line: `${request.method} ${request.url}` })),
  );
  const reply = await client.request("/things", { json: {} });
  expect(reply.json(z.object({ line: z.string() }))).toEqual({ line: "POST /v1/things" });
  expect(() => reply.json(z.array(z.string()))).toThrow("http_bad_reply");
  await expect(client.request("@other")).rejects.toThrow(/must start with \//);
});

test.each<[string, RequestListener, number?]>([
  ["http_status", (_, response) => response.writeHead(401).end("private"), 401],
  ["http_redirect", (_, response) => response.writeHead(302, { location: "/private" }).end(), 302],
  ["http_too_large", (_, response) => response.write("private".repeat(200)), 200],
  ["http_timeout", (_, response) => response.write("private")],
  ["http_unreachable", (request) => request.socket.destroy()],
])("fails with %s, a status and no body", async (code, listener, status) => {
  const client = await clientOf(listener, { maxBytes: 1000, timeoutMs: code === "http_timeout" ? 50 : undefined });
  const error = await client.request("/private").catch((thrown) => thrown);
  expect(error).toMatchObject({ code, status });
  expect(inspect(error)).not.toContain("private");
});

test("a request's header replaces the client's in any case, and a reply may start with a byte-order mark", async () => {
  const echo: RequestListener = (request, response) => response.end(`\uFEFF${JSON.stringify(request.headers)}`);
  const client = await clientOf(echo, { headers: { Authorization: "Bearer owner" } });
  const headers = { authorization: "Bearer stranger", "Content-Type": "application/merge-patch+json" };
  expect((await client.request("/", { headers, json: {} })).json()).toMatchObject({
    authorization: "Bearer stranger",
    "content-type": "application/merge-patch+json",
  });
});

test("a request that leaves a limit undefined keeps the client's", async () => {
  const client = await clientOf((_, response) => response.end("four"), { maxBytes: 3 });
  await expect(client.request("/", { maxBytes: undefined })).rejects.toThrow("http_too_large");
});

test("an abort is passed on as it is", async () => {
  const controller = new AbortController();
  const client = await clientOf(() => controller.abort("stopped"), { signal: controller.signal });
  await expect(client.request("/")).rejects.toBe("stopped");
});

test("an event stream is parsed, and bounded in events", async () => {
  const client = await clientOf((_, response) => response.end("id: 1\ndata: é\n\nid: 2\ndata: b\n\n"));
  expect(await Array.fromAsync((await client.stream("/")).events)).toMatchObject([{ id: "1", data: "é" }, { id: "2" }]);
  await expect(Array.fromAsync((await client.stream("/", { maxEvents: 1 })).events)).rejects.toThrow("http_too_large");
});
