import { once } from "node:events";
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { listenOnLoopback } from "../loopback.ts";
import { startAimock } from "./aimock.ts";
import { type ResponsesReply, toCodeModeEvents, usesCodeMode, withFunctionTools } from "./code-mode.ts";
import type { Script } from "./conversation.ts";

export interface ScriptedModelOptions {
  /** Any other key gets 401. Without one, every caller is served. */
  apiKey?: string | string[];
  script?: Script;
  port?: number;
}

export interface ScriptedModel extends AsyncDisposable {
  /** The origin, such as `http://127.0.0.1:40123`. */
  url: string;
  close(): Promise<void>;
}

/** A model on loopback that speaks Messages, Responses, Chat Completions, Gemini and Bedrock. */
export async function startScriptedModel({
  apiKey = [],
  script,
  port,
}: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const mock = await startAimock([apiKey].flat(), script);
  const server = createServer((request, response) => {
    answer(request, response, mock.url).catch(() => response.destroy());
  });
  const front = await listenOnLoopback(server, port).catch(async (error: unknown) => {
    await mock.stop();
    throw error;
  });
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= front.close().then(() => mock.stop()));
  return { url: front.url, close, [Symbol.asyncDispose]: close };
}

/** Closes the gaps between what agents send and what aimock understands. */
async function answer(request: IncomingMessage, response: ServerResponse, mockURL: string): Promise<void> {
  // OpenRouter and Bedrock serve the usual endpoints under a prefix.
  const path = (request.url ?? "/").replace(/^\/(api|openai)(?=\/v1\/(messages|responses))/, "");
  const ask = async (body: Buffer | string): Promise<IncomingMessage> => {
    const { "content-length": _length, "transfer-encoding": _encoding, ...headers } = request.headers;
    const outgoing = httpRequest(mockURL, { path, method: request.method, headers, agent: false });
    response.once("close", () => outgoing.destroy());
    const [reply] = await once(outgoing.end(body), "response");
    return reply;
  };

  const body = await buffer(request);
  const parsed = path === "/v1/responses" && body.length > 0 ? JSON.parse(body.toString()) : {};
  const inCodeMode = usesCodeMode(parsed);
  const reply = await ask(inCodeMode ? JSON.stringify({ ...withFunctionTools(parsed), stream: false }) : body);
  if (inCodeMode && reply.statusCode === 200) {
    const events = toCodeModeEvents((await json(reply)) as ResponsesReply, parsed);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events);
    return;
  }
  const { connection: _connection, ...headers } = reply.headers;
  await pipeline(reply, response.writeHead(reply.statusCode ?? 502, headers));
}
