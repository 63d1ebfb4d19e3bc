import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { OptionsSchema } from "../catalog/suite.ts";
import { UsageError } from "../common/errors.ts";
import { HttpError } from "./error.ts";
import { urlProblem } from "./safe-url.ts";

interface Bounds {
  /** For the whole exchange, body included: 30 seconds by default. */
  timeoutMs?: number;
  /** 1 MiB by default. */
  maxBytes?: number;
  /** For an event stream: 1,000 by default. */
  maxEvents?: number;
  signal?: AbortSignal;
}

export interface HttpClientOptions extends Bounds {
  baseURL: string;
  headers?: Record<string, string>;
}

export interface HttpRequest extends Bounds {
  method?: string;
  headers?: Record<string, string>;
  json?: unknown;
  body?: RequestInit["body"];
  /** The statuses that are no error: any 2xx by default. */
  accept?: readonly number[] | "any";
}

export interface HttpResponse {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** The body as JSON, checked against a zod schema if one is given. */
  json<Shape = unknown>(schema?: OptionsSchema<Shape>): Shape;
}

export type ServerEvent = EventSourceMessage;

export interface HttpClient {
  /** `path` starts with `/` and is added to the base URL. */
  request(path: string, request?: HttpRequest): Promise<HttpResponse>;
  /** Resolves once the stream is open. Leaving the loop over `events` drops the connection. */
  stream(path: string, request?: HttpRequest): Promise<{ headers: Headers; events: AsyncGenerator<ServerEvent, void> }>;
}

/** A client with a deadline and a size limit on every exchange, which follows no redirect. */
export function createHttpClient({ baseURL, ...defaults }: HttpClientOptions): HttpClient {
  const problem = urlProblem(baseURL);
  if (problem !== undefined) throw new UsageError(`A base URL ${problem}.`);
  const open = (path: string, request: HttpRequest = {}): Promise<Exchange> => {
    // Anything else, such as "@host", could send the credential elsewhere.
    if (!path.startsWith("/")) throw new TypeError("A request's path must start with /.");
    const { timeoutMs = defaults.timeoutMs, maxBytes = defaults.maxBytes, signal = defaults.signal } = request;
    const headers = mergeHeaders(defaults.headers, request.headers);
    return exchange(baseURL.replace(/\/+$/, "") + path, { ...request, timeoutMs, maxBytes, signal, headers });
  };

  return {
    async request(path, request) {
      const { response, chunks } = await open(path, request);
      const bytes = Buffer.concat(await Array.fromAsync(chunks));
      const { status, headers } = response;
      return { status, headers, bytes, json: (schema) => parseJson(new TextDecoder().decode(bytes), status, schema) };
    },
    async stream(path, request) {
      const headers = mergeHeaders({ accept: "text/event-stream" }, request?.headers);
      const opened = await open(path, { ...request, headers });
      const events = eventsOf(opened, request?.maxEvents ?? defaults.maxEvents ?? 1000);
      return { headers: opened.response.headers, events };
    },
  };
}

/** A later header replaces an earlier one in any case of its name. `fetch` would send both values. */
function mergeHeaders(...layers: HttpRequest["headers"][]): Record<string, string> {
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));
}

interface Exchange {
  response: Response;
  chunks: AsyncIterable<Uint8Array>;
}

async function exchange(url: string, request: HttpRequest): Promise<Exchange> {
  const { json, timeoutMs = 30_000, maxBytes = 2 ** 20, signal } = request;
  const deadline = AbortSignal.timeout(timeoutMs);
  const translate = (error: unknown): unknown => {
    if (signal?.aborted) return signal.reason;
    if (error instanceof HttpError) return error;
    // Only the system's code is passed on, as fetch quotes a bad header's value in its message.
    const systemCode = (error as { cause?: { code?: string } }).cause?.code;
    return new HttpError(deadline.aborted ? "http_timeout" : "http_unreachable", undefined, systemCode);
  };

  const response = await fetch(url, {
    method: request.method ?? (json === undefined && request.body === undefined ? "GET" : "POST"),
    headers: mergeHeaders(json === undefined ? {} : { "content-type": "application/json" }, request.headers),
    body: json === undefined ? request.body : JSON.stringify(json),
    redirect: "manual",
    signal: signal === undefined ? deadline : AbortSignal.any([signal, deadline]),
  }).catch((error) => Promise.reject(translate(error)));

  const { status } = response;
  if (!(request.accept === "any" || (request.accept?.includes(status) ?? response.ok))) {
    await response.body?.cancel().catch(() => {});
    throw new HttpError(status >= 300 && status < 400 ? "http_redirect" : "http_status", status);
  }

  async function* chunks(): AsyncGenerator<Uint8Array> {
    let received = 0;
    try {
      for await (const chunk of response.body ?? []) {
        received += chunk.length;
        if (received > maxBytes) throw new HttpError("http_too_large", status);
        yield chunk;
      }
    } catch (error) {
      throw translate(error);
    }
  }
  return { response, chunks: chunks() };
}

async function* eventsOf({ response, chunks }: Exchange, maxEvents: number): AsyncGenerator<ServerEvent, void> {
  const parsed: ServerEvent[] = [];
  const parser = createParser({ onEvent: (event) => parsed.push(event) });
  const decoder = new TextDecoder();
  let count = 0;
  for await (const chunk of chunks) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    for (const event of parsed.splice(0)) {
      if (++count > maxEvents) throw new HttpError("http_too_large", response.status);
      yield event;
    }
  }
}

function parseJson<Shape>(text: string, status: number, schema?: OptionsSchema<Shape>): Shape {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new HttpError("http_bad_reply", status);
  }
  const checked = schema?.safeParse(value) ?? { success: true, data: value as Shape };
  if (checked.success) return checked.data;
  throw new HttpError("http_bad_reply", status, `unexpected value at ${checked.error.issues[0]?.path.join(".")}`);
}
