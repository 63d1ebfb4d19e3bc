import { amountAt, at, parseJSON, textAt } from "../json.ts";
import type { WireFormat } from "../routes/route.ts";

/** What one event, or one whole reply, says. Counts are totals so far: a later one replaces an earlier one. */
export interface Reading {
  model?: string;
  /** Input with the cached tokens, as OpenAI and Google count it. */
  totalInput?: number;
  /** Input without them, as Anthropic and Bedrock count it. */
  uncachedInput?: number;
  cacheRead?: number;
  cacheWrite?: number;
  output?: number;
  dollars?: number;
  closed?: boolean;
}

const xaiTicksPerDollar = 1e10;

export const readers: Record<WireFormat, (event: unknown) => Reading> = {
  messages: readMessages,
  responses: readResponses,
  chat: readChat,
  gemini: readGemini,
  bedrock: readBedrock,
};

function readMessages(event: unknown): Reading {
  const message = at(event, "message") ?? event;
  const usage = at(message, "usage");
  return {
    model: textAt(message, "model"),
    uncachedInput: amountAt(usage, "input_tokens"),
    cacheRead: amountAt(usage, "cache_read_input_tokens"),
    cacheWrite: amountAt(usage, "cache_creation_input_tokens"),
    output: amountAt(usage, "output_tokens"),
    dollars: reportedDollars(usage),
    closed: at(event, "type") === "message_stop",
  };
}

function readResponses(event: unknown): Reading {
  const response = at(event, "response") ?? event;
  const usage = at(response, "usage");
  return {
    model: textAt(response, "model"),
    totalInput: amountAt(usage, "input_tokens"),
    cacheRead: amountAt(usage, "input_tokens_details", "cached_tokens"),
    cacheWrite: amountAt(usage, "input_tokens_details", "cache_write_tokens"),
    output: outputOf(usage, "output_tokens", "input_tokens"),
    dollars: reportedDollars(usage),
    closed: /^response\.(completed|incomplete|done)$/.test(textAt(event, "type") ?? ""),
  };
}

function readChat(event: unknown): Reading {
  const usage = at(event, "usage");
  return {
    model: textAt(event, "model"),
    totalInput: amountAt(usage, "prompt_tokens"),
    cacheRead: amountAt(usage, "prompt_tokens_details", "cached_tokens"),
    cacheWrite: amountAt(usage, "prompt_tokens_details", "cache_write_tokens"),
    output: outputOf(usage, "completion_tokens", "prompt_tokens"),
    dollars: reportedDollars(usage),
    // Not `[DONE]`: some gateways leave it out, and some add it to a stream that broke off behind them.
    closed: Boolean(at(event, "choices", 0, "finish_reason")),
  };
}

function readGemini(event: unknown): Reading {
  const usage = at(event, "usageMetadata");
  return {
    model: textAt(event, "modelVersion"),
    totalInput: sum(amountAt(usage, "promptTokenCount"), amountAt(usage, "toolUsePromptTokenCount")),
    cacheRead: amountAt(usage, "cachedContentTokenCount"),
    output: sum(amountAt(usage, "candidatesTokenCount"), amountAt(usage, "thoughtsTokenCount")),
    closed: Boolean(at(event, "candidates", 0, "finishReason") ?? at(event, "promptFeedback", "blockReason")),
  };
}

/** InvokeModel carries the Messages format, in base64 when it streams. Converse has a format of its own. */
function readBedrock(event: unknown): Reading {
  const wrapped = textAt(event, "bytes");
  if (wrapped !== undefined) return readMessages(parseJSON(Buffer.from(wrapped, "base64").toString()));
  if (at(event, "type") !== undefined) return readMessages(event);
  const usage = at(event, "usage");
  return {
    uncachedInput: amountAt(usage, "inputTokens"),
    cacheRead: amountAt(usage, "cacheReadInputTokens"),
    cacheWrite: amountAt(usage, "cacheWriteInputTokens"),
    output: amountAt(usage, "outputTokens"),
    closed: at(event, "stopReason") !== undefined,
  };
}

/** xAI and Gemini's chat endpoint leave reasoning out of the output count, and bill it. Their total has it. */
function outputOf(usage: unknown, outputField: string, inputField: string): number | undefined {
  const [output, input = 0, total = 0] = [outputField, inputField, "total_tokens"].map((field) =>
    amountAt(usage, field),
  );
  // Where a gateway leaves the cached tokens out of the input instead, the rest of the total is not output.
  const isInputWhole = input > 0 && input >= (amountAt(usage, `${inputField}_details`, "cached_tokens") ?? 0);
  return isInputWhole ? Math.max(output ?? 0, total - input) : output;
}

function reportedDollars(usage: unknown): number | undefined {
  const ticks = amountAt(usage, "cost_in_usd_ticks");
  if (ticks !== undefined) return ticks / xaiTicksPerDollar;
  // With the user's own vendor key, OpenRouter's `cost` is only its fee.
  const atVendor =
    at(usage, "is_byok") === true ? amountAt(usage, "cost_details", "upstream_inference_cost") : undefined;
  return sum(amountAt(usage, "cost"), atVendor);
}

function sum(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined ? second : first + (second ?? 0);
}
