import type { ChatCompletionRequest, ChatMessage, FixtureResponse, LLMock } from "@copilotkit/aimock";
import { solveChallenge } from "./challenge.ts";
import type { Message, Reply, Script } from "./conversation.ts";

/** aimock speaks the wire formats. One catch-all fixture hands every call to the script. */
export async function startAimock(apiKeys: string[], script: Script | undefined): Promise<LLMock> {
  const { LLMock } = await import("@copilotkit/aimock");
  const auth = apiKeys.length > 0 ? { apiKeys } : undefined;
  const mock = new LLMock({
    host: "127.0.0.1",
    port: 0,
    auth,
    logLevel: "silent",
    chunkSize: 200,
    journalMaxEntries: 1,
  });
  mock.on({ predicate: () => true }, async (request) => {
    const tools = (request.tools ?? []).map((tool) => tool.function.name);
    const conversation = { model: request.model, messages: request.messages.map(toMessage), tools };
    return toFixtureResponse((await script?.(conversation)) ?? solveChallenge(conversation), request);
  });
  await mock.start();
  return mock;
}

function toMessage({ role, content, tool_calls: calls = [] }: ChatMessage): Message {
  const text = Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
  const toolCalls = calls.map((call) => ({
    name: call.function.name,
    arguments: JSON.parse(call.function.arguments || "{}"),
  }));
  return { role, text, toolCalls };
}

function toFixtureResponse(reply: Reply, request: ChatCompletionRequest): FixtureResponse {
  if ("error" in reply) {
    const { status, message, code, retryAfterSeconds } = reply.error;
    return { status, error: { message, code }, retryAfter: retryAfterSeconds };
  }
  const usage = { prompt_tokens: roughTokens(request.messages), completion_tokens: roughTokens(reply) };
  const about = { usage, model: reply.model };
  if ("text" in reply) return { ...about, content: reply.text };
  const toolCalls = reply.toolCalls.map((call) => ({ name: call.name, arguments: JSON.stringify(call.arguments) }));
  return { ...about, toolCalls };
}

function roughTokens(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / 4);
}
