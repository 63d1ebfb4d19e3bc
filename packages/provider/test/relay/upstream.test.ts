import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import type { Socket } from "node:net";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { listenOnLoopback } from "../../src/loopback.ts";
import { apiKey, setUp, succeed } from "./helpers.ts";

afterEach(() => void vi.unstubAllEnvs());

/** A proxy that answers every tunnel itself, as `gateway.test`, under a certificate that nobody trusts yet. */
async function startProxy(status = 200): Promise<{ certificate: string; tunnels: string[] }> {
  const cwd = tempFolder();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=gateway.test";
  execFileSync("openssl", [...request.split(" "), "-addext", "subjectAltName=DNS:gateway.test"], {
    cwd,
    stdio: "ignore",
  });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(path.join(cwd, name)));
  const gateway = https.createServer({ key, cert }, (_request, response) => succeed(response, 1));

  const tunnels: string[] = [];
  const proxy = http.createServer().on("connect", (connect, socket) => {
    tunnels.push(`${connect.url} ${JSON.stringify(connect.headers)}`);
    socket.write(`HTTP/1.1 ${status} Said\r\n\r\n`);
    if (status === 200) gateway.emit("connection", socket);
  });
  const { url, close } = await listenOnLoopback(proxy);
  vi.stubEnv("https_proxy", url);
  for (const name of ["no_proxy", "NO_PROXY", "SSL_CERT_FILE"]) vi.stubEnv(name, "");
  const sockets: Socket[] = [];
  proxy.on("connection", (socket) => sockets.push(socket));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    return close();
  });
  return { certificate: path.join(cwd, "cert"), tunnels };
}

const route = { baseURL: "https://gateway.test/v1" };

test("HTTPS goes through the proxy's tunnel, and trusts SSL_CERT_FILE", async () => {
  const { certificate, tunnels } = await startProxy();
  vi.stubEnv("SSL_CERT_FILE", certificate);
  const { call } = await setUp(succeed, { route });
  expect((await call()).status).toBe(200);
  expect(tunnels).toEqual([expect.stringContaining("gateway.test:443")]);
  expect(tunnels[0]).not.toContain(apiKey);
});

test("a proxy's refusal is not taken for a rejected key", async () => {
  await startProxy(403);
  const { relay, call } = await setUp(succeed, { route });
  await call();
  expect([relay.calls[0]?.problem, relay.lastError()]).toEqual(["provider_unreachable", "The proxy answered 403."]);
});

test("an unknown certificate stops the relay", async () => {
  await startProxy();
  const { relay, call } = await setUp(succeed, { route });
  expect((await call()).status).toBe(502);
  expect([relay.stopped.reason, relay.lastError()]).toEqual(["provider_unreachable", expect.stringContaining("CERT")]);
});
