import { hash, randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse, validateHeaderValue } from "node:http";
import { setTimeout } from "node:timers/promises";
import { createRedactor } from "@seatrial/redaction";
import { listenOnLoopback } from "../loopback.ts";
import { loadPricer, type Price } from "../meter/prices.ts";
import { totalUsage, type Usage } from "../meter/usage.ts";
import type { ApiRoute } from "../routes/route.ts";
import type { RouteModel } from "../routes/same-model.ts";
import { maxBodyBytes, readChunks } from "./body.ts";
import { describeCall, type RelayCall } from "./call.ts";
import { forwardReply, refuse } from "./forward.ts";
import { authHeader, headersForUpstream, presentedKeys } from "./headers.ts";
import { basePathOf, findModelEndpoint, type ModelEndpoint } from "./model-endpoints.ts";
import { openUpstream } from "./upstream.ts";
import { isLasting, type RelayLimits, reachedLimit } from "./watch.ts";

export interface RelayOptions extends RelayLimits {
  route: Pick<ApiRoute, "provider" | "format" | "baseURL" | "auth"> & RouteModel;
  apiKey?: string;
  /** Added to every call. */
  headers?: Record<string, string>;
  /** Added likewise, and masked like the key. */
  secretHeaders?: Record<string, string>;
  /** By model name. They come before the price library's. */
  prices?: Record<string, Price>;
}

export interface Relay extends AsyncDisposable {
  /** What the agent gets in place of the route's base URL. */
  baseURL: string;
  /** What the agent gets in place of the key. It is worth nothing once the relay is closed. */
  placeholder: string;
  calls: readonly RelayCall[];
  /** Aborts, with a `RelayProblem` as its reason, when the relay will forward no more calls. End the agent then. */
  stopped: AbortSignal;
  /** Resolves once every call that has begun is in `calls`. */
  settled(): Promise<void>;
  usage(): Usage;
  /** The start of the provider's newest error, with the key masked. For a terminal only: never store it. */
  lastError(): string | undefined;
  close(): Promise<void>;
}

const lateRequestMs = 1000;

/** Stands between one agent and one route, so that the agent never has the key and every call is on record. */
export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { route, apiKey, headers, secretHeaders = {} } = options;
  const secrets = [apiKey ?? [], Object.values(secretHeaders)].flat();
  const redactor = createRedactor({ secrets, shapes: false });
  const addedHeaders = { ...headers, ...secretHeaders, ...authHeader(route.format, route.auth, apiKey) };
  for (const [name, value] of Object.entries(addedHeaders)) validateHeaderValue(name, value);
  const [upstream, price] = await Promise.all([
    openUpstream(route.baseURL),
    loadPricer(route.provider, options.prices),
  ]);
  const placeholder = `seatrial-placeholder-${randomBytes(16).toString("hex")}`;
  const stop = new AbortController();
  const calls: RelayCall[] = [];
  let lastError: string | undefined;
  // Calls take turns, so that a budget is overshot by one call at most.
  let queue = Promise.resolve();

  function admit(request: IncomingMessage, response: ServerResponse): void {
    const url = URL.parse(request.url ?? "", "http://relay") ?? new URL("http://relay");
    // Comparing digests tells a caller nothing by its timing.
    const isOurs = presentedKeys(request.headers, url).some(
      (key) => hash("sha256", key) === hash("sha256", placeholder),
    );
    const endpoint = request.method === "POST" ? findModelEndpoint(route.format, url) : undefined;
    if (!isOurs) refuse(response, 401, "The relay serves only the placeholder key of its own cell.");
    else if (endpoint === undefined) refuse(response, 404, "The relay forwards only the route's model endpoints.");
    else if (Number(request.headers["content-length"]) > maxBodyBytes) refuse(response, 413, "The limit is 64 MiB.");
    else queue = queue.then(() => serve(request, response, endpoint)).catch(() => void response.destroy());
  }

  async function serve(request: IncomingMessage, response: ServerResponse, endpoint: ModelEndpoint): Promise<void> {
    if (request.socket.destroyed) return;
    const limit = reachedLimit(calls, options);
    if (limit !== undefined) stop.abort(limit);
    // No agent retries a 400.
    if (stop.signal.aborted) return refuse(response, 400, `The relay has stopped: ${stop.signal.reason}.`);

    const startedAt = performance.now();
    const outgoing = upstream.post(endpoint.path, headersForUpstream(request.headers, addedHeaders));
    const chunks: Buffer[] = [];
    const sent = readChunks(request, maxBodyBytes, (chunk) => {
      outgoing.write(chunk);
      chunks.push(chunk);
    }).then((isWhole) => (isWhole ? outgoing.end() : outgoing.destroy()));
    const exchange = await forwardReply(outgoing, response, { format: route.format, secrets, redactor });
    // A provider can answer before the request is through, and its model is still wanted.
    await Promise.race([sent, setTimeout(lateRequestMs, undefined, { ref: false })]);
    if (endpoint.countsOnly) return;

    const observed = { requestBody: Buffer.concat(chunks), modelInPath: endpoint.model, exchange, startedAt };
    calls.push(describeCall(observed, price, redactor.text));
    const { failure } = exchange;
    if (failure === undefined) return;
    lastError = failure.text.slice(0, 2000);
    if (isLasting(failure, calls, route)) stop.abort(failure.problem);
  }

  // A call that waits its turn is not read yet, which must not count as a slow request.
  const listening = await listenOnLoopback(createServer({ requestTimeout: 0, keepAliveTimeout: 120_000 }, admit));
  async function close(): Promise<void> {
    await listening.close();
    await queue;
    upstream.close();
  }
  return {
    baseURL: listening.url + basePathOf(route.format),
    placeholder,
    calls,
    stopped: stop.signal,
    settled: () => queue,
    usage: () => totalUsage(calls),
    lastError: () => lastError,
    close,
    [Symbol.asyncDispose]: close,
  };
}
