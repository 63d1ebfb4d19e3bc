import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { inspect } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createHttpClient, type HttpClient, type HttpClientOptions } from "../src/http.ts";

async function clientOf(listener: RequestListener, options: Partial<HttpClientOptions> = {}): Promise<HttpClient> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return createHttpClient({ baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`, ...options });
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
