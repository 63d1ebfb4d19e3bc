import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { fakeSecret } from "@seatrial/testing";
import { onTestFinished } from "vitest";
import { type Relay, type RelayOptions, startRelay } from "../../src/index.ts";
import { listenOnLoopback } from "../../src/loopback.ts";

export const apiKey = fakeSecret();
export const turnBody = { model: "small", tools: [{ name: "shell" }] };

export type Answer = (response: ServerResponse, callNumber: number) => void;
type Overrides = Omit<Partial<RelayOptions>, "route"> & { route?: Partial<RelayOptions["route"]> };

export interface Setup {
  relay: Relay;
  received: { url?: string; headers: IncomingHttpHeaders; body: string }[];
  send(body?: object, path?: string, init?: RequestInit): Promise<Response>;
  /** Sends, reads the reply as far as it goes, and waits until the call is on record. */
  call(body?: object, path?: string): Promise<{ status: number; text: string }>;
}

/** A relay for the chat format, in front of a local provider that answers as told. */
export async function setUp(answer: Answer, overrides: Overrides = {}): Promise<Setup> {
  const received: Setup["received"] = [];
  const provider = await listenOnLoopback(
    createServer(async (request, response) => {
      received.push({ url: request.url, headers: request.headers, body: await text(request) });
      answer(response, received.length);
    }),
  );
  const route = { provider: "gateway", format: "chat", baseURL: `${provider.url}/team/v1`, auth: "bearer" } as const;
  const relay = await startRelay({ apiKey, ...overrides, route: { ...route, model: "small", ...overrides.route } });
  onTestFinished(() => relay.close().then(provider.close));

  const send: Setup["send"] = (body = turnBody, path = "/chat/completions", init = {}) => {
    const headers = { authorization: `Bearer ${relay.placeholder}` };
    return fetch(relay.baseURL + path, { method: "POST", headers, body: JSON.stringify(body), ...init });
  };
  const call: Setup["call"] = async (body, path) => {
    const response = await send(body, path);
    const seen = { status: response.status, text: await response.text().catch(() => "") };
    await relay.settled();
    return seen;
  };
  return { relay, received, send, call };
}

export function sse(...events: object[]): string {
  return events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
}

export function openStream(response: ServerResponse): ServerResponse {
  return response.writeHead(200, { "content-type": "text/event-stream" });
}

export const closingEvent = {
  model: "small-2026-01-02",
  choices: [{ finish_reason: "stop" }],
  usage: { prompt_tokens: 1000, completion_tokens: 100 },
};

export const succeed: Answer = (response) => openStream(response).end(sse(closingEvent));

export function fail(status: number, message = "No", headers: Record<string, string> = {}): Answer {
  return (response) => response.writeHead(status, headers).end(JSON.stringify({ error: { message } }));
}
