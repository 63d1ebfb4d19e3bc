import { text } from "node:stream/consumers";
import { createHttpClient, type HttpClient } from "@seatrial/core";
import { startHttpServer } from "@seatrial/testing";

interface Call {
  /** Such as `GET /api/health`, without the query. */
  route: string;
  query: URLSearchParams;
  body: Record<string, unknown>;
}

export class Refusal {
  readonly status: number;
  readonly body: object;

  constructor(status: number, body: object = {}) {
    this.status = status;
    this.body = body;
  }
}

type Answer = object | string | ((call: Call) => object | string);

export interface Double {
  baseURL: string;
  http: HttpClient;
  calls: Call[];
}

/** A server with canned answers. A string is HTML, and `page` answers whatever is outside the API. */
export async function startDouble(answers: Record<string, Answer>): Promise<Double> {
  const calls: Call[] = [];
  const baseURL = await startHttpServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "/", "http://double");
    const call = { route: `${request.method} ${pathname}`, query, body: JSON.parse((await text(request)) || "{}") };
    calls.push(call);
    const found = answers[pathname.startsWith("/api/") ? call.route : "page"] ?? new Refusal(404);
    const answer = typeof found === "function" ? found(call) : found;
    const { status, body } = answer instanceof Refusal ? answer : { status: 200, body: answer };
    const isPage = typeof body === "string";
    response.writeHead(status, { "content-type": isPage ? "text/html; charset=utf-8" : "application/json" });
    response.end(isPage ? body : JSON.stringify(body));
  });
  return { baseURL, http: createHttpClient({ baseURL }), calls };
}

export function openApiOf(build: "release" | "newer"): object {
  const providers = ["anthropic", "openai", "openrouter", "xai", ...(build === "newer" ? ["google"] : [])];
  const properties = { provider: { enum: providers }, ...(build === "newer" && { routing: { type: "object" } }) };
  const post = { requestBody: { content: { "application/json": { schema: { properties } } } } };
  return { paths: { "/api/companies/{companyId}/ai-connections": { post } } };
}
