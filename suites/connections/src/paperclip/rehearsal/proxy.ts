import { once } from "node:events";
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createAuthority } from "./authority.ts";

const PROVIDER_HOSTS = [
  "api.anthropic.com",
  "api.openai.com",
  "api.x.ai",
  "openrouter.ai",
  "generativelanguage.googleapis.com",
  "bedrock-runtime.xx-rehearsal-1.amazonaws.com",
];
/** The other providers' keys are checked by listing their models, which the scripted model knows. */
const OPENROUTER_KEY_CHECK = "/api/v1/key";

export interface RehearsalProxy {
  url: string;
  /** The throwaway authority's certificate, as PEM. */
  certificate: string;
  close(): Promise<void>;
}

/** An HTTPS proxy that answers the providers' addresses from the scripted model and refuses the rest. It never forwards. */
export async function startRehearsalProxy(modelURL: string): Promise<RehearsalProxy> {
  const { certificate, server } = await createAuthority(PROVIDER_HOSTS);
  const providers = createSecureServer(server, (request, response) => {
    answer(request, response, modelURL).catch(() => response.destroy());
  });
  // Codex tries a WebSocket first, and goes on over HTTP at once after this answer.
  providers.on("upgrade", (_request, socket) => refuse(socket, "426 Upgrade Required"));

  const sockets = new Set<Socket>();
  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).once("close", () => sockets.delete(socket));
  });
  proxy.on("connect", ({ url }: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (!PROVIDER_HOSTS.some((host) => url === `${host}:443`)) return refuse(socket, "403 Forbidden");
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    socket.unshift(head);
    providers.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    certificate,
    close: () =>
      new Promise((resolve) => {
        proxy.close(() => resolve());
        for (const socket of sockets) socket.destroy();
      }),
  };
}

/** What makes a program use the proxy and trust its authority. */
export function proxyVariables(proxyURL: string, certificateFile: string): Record<string, string> {
  return {
    HTTPS_PROXY: proxyURL,
    HTTP_PROXY: proxyURL,
    NO_PROXY: "127.0.0.1,localhost",
    NODE_USE_ENV_PROXY: "1",
    NODE_EXTRA_CA_CERTS: certificateFile,
    SSL_CERT_FILE: certificateFile,
  };
}

async function answer(request: IncomingMessage, response: ServerResponse, modelURL: string): Promise<void> {
  const { url, method, headers } = request;
  const path = url === OPENROUTER_KEY_CHECK ? "/v1/models" : url;
  const outgoing = httpRequest(modelURL, { path, method, headers, agent: false });
  response.once("close", () => outgoing.destroy());
  const [, [scripted]] = await Promise.all([pipeline(request, outgoing), once(outgoing, "response")]);
  const { connection: _connection, ...scriptedHeaders } = scripted.headers;
  await pipeline(scripted, response.writeHead(scripted.statusCode, scriptedHeaders));
}

function refuse(socket: Duplex, status: string): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}
