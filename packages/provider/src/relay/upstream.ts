import { readFile } from "node:fs/promises";
import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";

export interface Upstream {
  post(path: string, headers: OutgoingHttpHeaders): ClientRequest;
  close(): void;
}

/** A reasoning model can be silent for minutes. */
const idleTimeoutMs = 600_000;

/** The one origin that the relay talks to. Node's client follows no redirect. */
export async function openUpstream(baseURL: string): Promise<Upstream> {
  const url = new URL(baseURL);
  const isLoopback = /^(127(\.\d+){3}|\[::1\]|localhost)$/.test(url.hostname);
  if (url.protocol !== "https:" && !(url.protocol === "http:" && isLoopback)) {
    throw new TypeError("A route's baseURL must be HTTPS, or HTTP on loopback: a key is sent to it.");
  }
  const { request, agent, ca } = url.protocol === "https:" ? await secureClient(url, isLoopback) : plainClient();
  const prefix = url.pathname.replace(/\/$/, "");
  return {
    post(path, headers) {
      const options = { method: "POST", path: prefix + path, headers, agent, ca, timeout: idleTimeoutMs };
      const outgoing = request(url, options);
      // Otherwise a proxy's 403 would pass for the provider's.
      outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
        if (statusCode !== 200) outgoing.destroy(new Error(`The proxy answered ${statusCode}.`));
      });
      return outgoing.on("timeout", () => outgoing.destroy(new Error("The provider sent nothing for ten minutes.")));
    },
    close: () => agent.destroy(),
  };
}

/** The relay asks for no compression, but a body that comes packed anyway must still be masked and metered. */
export function unpacked(reply: IncomingMessage): Readable {
  const encoding = reply.headers["content-encoding"] ?? "identity";
  if (encoding === "identity") return reply;
  return pipeline(reply, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

interface Client {
  request: typeof http.request;
  agent: http.Agent;
  ca?: string[];
}

function plainClient(): Client {
  return { request: http.request, agent: new http.Agent({ keepAlive: true }) };
}

async function secureClient(url: URL, isLoopback: boolean): Promise<Client> {
  const [https, tls, { getProxyForUrl }] = await Promise.all([
    import("node:https"),
    import("node:tls"),
    import("proxy-from-env"),
  ]);
  // Node adds NODE_EXTRA_CA_CERTS by itself.
  const caFile = process.env.SSL_CERT_FILE;
  const ca = caFile ? [...tls.getCACertificates(), await readFile(caFile, "utf8")] : undefined;
  const proxy = isLoopback ? "" : getProxyForUrl(url.href);
  if (proxy === "") return { request: https.request, agent: new https.Agent({ keepAlive: true }), ca };
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  return { request: https.request, agent: new HttpsProxyAgent(proxy, { keepAlive: true, ca }), ca };
}
