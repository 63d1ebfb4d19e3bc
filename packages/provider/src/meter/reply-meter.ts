import { createParser } from "eventsource-parser";
import { at, parseJSON } from "../json.ts";
import type { WireFormat } from "../routes/route.ts";
import { createFrameReader } from "./event-stream.ts";
import { type Reading, readers } from "./formats.ts";
import type { Tokens } from "./usage.ts";

export interface MeteredReply {
  model?: string;
  tokens?: Tokens;
  reportedCents?: number;
  /** `cut`: a stream without its closing event. `invalid`: neither a stream nor JSON. */
  ending: "closed" | "cut" | "invalid" | "error";
  /** An error that came inside a reply with status 200. Provider text: never store it. */
  errorText?: string;
}

export interface ReplyMeter {
  add(chunk: Buffer): void;
  finish(): MeteredReply;
}

/** Reads a reply as it passes. It keeps numbers, and the body only when that is one JSON document. */
export function createReplyMeter(format: WireFormat, contentType: string): ReplyMeter {
  const seen: Reading = {};
  let errorText: string | undefined;

  function read(event: unknown): void {
    const error = at(event, "error") ?? at(event, "response", "error") ?? (at(event, "type") === "error" && event);
    if (error) errorText = JSON.stringify(error);
    for (const [key, value] of Object.entries(readers[format](event))) {
      // Gateways repeat a count as 0 in later events.
      if (value || (value === 0 && !(key in seen))) Object.assign(seen, { [key]: value });
    }
  }

  function result(ending: MeteredReply["ending"]): MeteredReply {
    const reportedCents = seen.dollars === undefined ? undefined : seen.dollars * 100;
    return {
      model: seen.model,
      tokens: tokensOf(seen),
      reportedCents,
      ending: errorText ? "error" : ending,
      errorText,
    };
  }
  const finishStream = (): MeteredReply => result(seen.closed ? "closed" : "cut");

  if (contentType.includes("text/event-stream")) {
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent: ({ data }) => read(parseJSON(data)) });
    return { add: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })), finish: finishStream };
  }
  if (contentType.includes("amazon.eventstream")) {
    const add = createFrameReader((headers, payload) => {
      const exception = /[A-Za-z]+Exception/.exec(headers)?.[0];
      read(exception ? { error: `${exception} ${payload}` } : parseJSON(payload));
    });
    return { add, finish: finishStream };
  }
  const chunks: Buffer[] = [];
  return {
    add: (chunk) => void chunks.push(chunk),
    finish() {
      const body = parseJSON(new TextDecoder().decode(Buffer.concat(chunks)));
      // Without `alt=sse`, Gemini streams an array.
      for (const event of [body].flat()) read(event);
      return result(typeof body === "object" && body !== null ? "closed" : "invalid");
    },
  };
}

/** A call that used no tokens at all did not happen: some gateways write zeros where they have no count. */
function tokensOf({
  totalInput,
  uncachedInput = 0,
  cacheRead = 0,
  cacheWrite = 0,
  output = 0,
}: Reading): Tokens | undefined {
  const input = Math.max(totalInput ?? 0, uncachedInput + cacheRead + cacheWrite);
  if (input + output === 0) return undefined;
  return { inputTokens: input, cachedInputTokens: cacheRead, cacheWriteTokens: cacheWrite, outputTokens: output };
}
