import { encodeEventStreamFrame, encodeEventStreamMessage } from "@copilotkit/aimock";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { WireFormat } from "../../src/index.ts";
import { createReplyMeter, type MeteredReply } from "../../src/meter/reply-meter.ts";
import { sse } from "../relay/helpers.ts";

const types = {
  sse: "text/event-stream; charset=utf-8",
  aws: "application/vnd.amazon.eventstream",
  json: "application/json",
};
type Framing = keyof typeof types;

function encode(framing: Framing, events: object[]): Buffer {
  if (framing === "aws") return Buffer.concat(events.map((event) => encodeEventStreamMessage("chunk", event)));
  return Buffer.from(framing === "sse" ? sse(...events) : JSON.stringify(events[0]));
}

function measure(format: WireFormat, framing: Framing, bytes: Uint8Array, chunkSize = 7): MeteredReply {
  const meter = createReplyMeter(format, types[framing]);
  for (let start = 0; start < bytes.length; start += chunkSize)
    meter.add(Buffer.from(bytes.subarray(start, start + chunkSize)));
  return meter.finish();
}

// Each of these is 100 input tokens, 60 of them cached, and 20 output tokens.
const anthropic = { input_tokens: 30, cache_read_input_tokens: 60, cache_creation_input_tokens: 10, output_tokens: 20 };
const responses = { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 20 };
const chat = { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 }, completion_tokens: 20 };
const gemini = { promptTokenCount: 100, cachedContentTokenCount: 60, candidatesTokenCount: 15, thoughtsTokenCount: 5 };
const converse = { inputTokens: 30, cacheReadInputTokens: 60, cacheWriteInputTokens: 10, outputTokens: 20 };
const messageEvents = [
  { type: "message_start", message: { model: "m", usage: { ...anthropic, output_tokens: 1 } } },
  { type: "message_delta", usage: { input_tokens: 0, output_tokens: 20 } },
  { type: "message_stop" },
];

describe.each<[WireFormat, Framing, object[]]>([
  ["messages", "sse", messageEvents],
  ["messages", "json", [{ type: "message", model: "m", usage: anthropic }]],
  [
    "responses",
    "sse",
    [{ response: { usage: null, error: null } }, { type: "response.completed", response: { usage: responses } }],
  ],
  ["responses", "json", [{ usage: responses, error: null }]],
  ["chat", "sse", [{ choices: [{ finish_reason: null }] }, { choices: [{ finish_reason: "stop" }] }, { usage: chat }]],
  ["chat", "json", [{ usage: chat }]],
  ["gemini", "sse", [{ usageMetadata: gemini }, { candidates: [{ finishReason: "STOP" }], usageMetadata: gemini }]],
  ["gemini", "json", [[{ usageMetadata: gemini }, { usageMetadata: gemini }]]],
  ["bedrock", "aws", [{ role: "assistant" }, { stopReason: "end_turn" }, { usage: converse }]],
  ["bedrock", "aws", messageEvents.map((event) => ({ bytes: btoa(JSON.stringify(event)) }))],
  ["bedrock", "json", [{ type: "message", usage: anthropic }]],
])("%s as %s", (format, framing, events) => {
  test("counts each token once, however the bytes are cut", async () => {
    const tokens = { inputTokens: 100, cachedInputTokens: 60, outputTokens: 20 };
    const property = fc.property(fc.integer({ min: 1, max: 500 }), (size) => {
      expect(measure(format, framing, encode(framing, events), size)).toMatchObject({ ending: "closed", tokens });
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("sees that a reply is not whole", () => {
    const start = encode(framing, events.slice(0, 1));
    const cut = framing === "json" ? start.subarray(0, -1) : start;
    expect(measure(format, framing, cut).ending).toBe(framing === "json" ? "invalid" : "cut");
  });

  test("survives any bytes and any JSON", async () => {
    const json = fc.jsonValue().map((value) => encode(framing, [{ usage: value, message: value, choices: value }]));
    const property = fc.property(fc.oneof(fc.uint8Array({ maxLength: 80 }), json), (bytes) => {
      expect(measure(format, framing, bytes).tokens).toBeUndefined();
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test("a Bedrock exception is an error", () => {
  const frame = encodeEventStreamFrame({ ":exception-type": "throttlingException" }, Buffer.from("{}"));
  expect(measure("bedrock", "aws", frame)).toMatchObject({
    ending: "error",
    errorText: expect.stringContaining("throttl"),
  });
});

test("xAI's reasoning counts as output, and its ticks are its cost", () => {
  const usage = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 420, cost_in_usd_ticks: 5e8 };
  expect(measure("chat", "json", encode("json", [{ usage }]))).toMatchObject({
    tokens: { inputTokens: 100, outputTokens: 320 },
    reportedCents: 5,
  });
});

test("cached tokens that only the total has are not taken for output", () => {
  const usage = { ...chat, prompt_tokens: 40, total_tokens: 120 };
  expect(measure("chat", "json", encode("json", [{ usage }])).tokens?.outputTokens).toBe(20);
});
