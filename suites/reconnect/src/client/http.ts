import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { CellFailure } from "@seatrial/core/catalog";
import { createHttpClient, type HttpResponse } from "@seatrial/core/http";
import { z } from "zod";
import { type Bounds, type Connection, connect } from "./connection.ts";

export interface Endpoint extends Bounds {
  url: string;
  headers: Record<string, string>;
  /** Wraps each request, to pace it or to send it again. */
  around?(send: () => Promise<HttpResponse>): Promise<HttpResponse>;
}

const unaddressedError = z.object({ id: z.null().optional(), error: z.object({ code: z.number() }) });

/** The official transport, with Seatrial's bounded client in place of `fetch`. */
export function connectOverHttp({ url, around = (send) => send(), ...settings }: Endpoint): Promise<Connection> {
  const { origin, pathname } = new URL(url);
  const http = createHttpClient({ baseURL: origin, ...settings });

  async function boundedFetch(_url: unknown, { method, headers, body }: RequestInit = {}): Promise<Response> {
    // The journey needs no message that a server starts, so that endless stream is never opened.
    if (method === "GET") return new Response(null, { status: 405 });
    const request = { method, headers: Object.fromEntries(new Headers(headers)), body };
    const response = await around(() => http.request(pathname, request));
    // The client would match such an error to no request, and wait out its timeout.
    const code = unaddressedErrorCode(response);
    if (code !== undefined) throw new CellFailure("mcp_error", { subject: String(code), cause: `${response.bytes}` });
    return new Response(response.bytes.length > 0 ? response.bytes : null, response);
  }

  return connect(new StreamableHTTPClientTransport(new URL(url), { fetch: boundedFetch }), settings);
}

/** Works from the id alone. A server may refuse, or may have forgotten the session already. */
export async function endSession({ url, headers, ...bounds }: Endpoint, sessionId: string | undefined): Promise<void> {
  if (sessionId === undefined) return;
  const { origin, pathname } = new URL(url);
  const http = createHttpClient({ baseURL: origin, headers: { ...headers, "mcp-session-id": sessionId }, ...bounds });
  await http.request(pathname, { method: "DELETE", accept: [200, 202, 204, 400, 404, 405] });
}

function unaddressedErrorCode(response: HttpResponse): number | undefined {
  const isJson = response.headers.get("content-type")?.startsWith("application/json") && response.bytes.length > 0;
  return isJson ? unaddressedError.safeParse(response.json()).data?.error.code : undefined;
}
