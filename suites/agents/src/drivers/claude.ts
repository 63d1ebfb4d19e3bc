import type { Access, ToolOutcome } from "./driver.ts";
import { headlessDriver, type Observation } from "./headless.ts";

interface ClaudeEvent {
  type: string;
  session_id?: string;
  is_error?: boolean;
  permission_denials?: unknown[];
  message?: { content: string | { type: string; is_error?: boolean }[] };
}

export const claude = headlessDriver({
  command: "claude",
  install: "npm install -g @anthropic-ai/claude-code",
  routes: ["api-key", "openrouter", "bedrock", "messages"],
  launch: ({ access, resume }) => ({
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--model", access.model],
      ...["--permission-mode", "dontAsk", "--allowedTools=Bash"],
      ...(resume ? ["--resume", resume] : []),
    ],
    env: {
      ...routeVariables(access),
      // Side calls would otherwise ask a gateway for a model that it may not have.
      ANTHROPIC_DEFAULT_HAIKU_MODEL: access.model,
      ANTHROPIC_DEFAULT_SONNET_MODEL: access.model,
      ANTHROPIC_DEFAULT_OPUS_MODEL: access.model,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
  read: readClaudeEvent,
});

/** Qwen Code prints the same events. */
export function readClaudeEvent(event: ClaudeEvent): Observation {
  if (event.type === "result") {
    // After a denied tool the exit code is 0 and `is_error` is false.
    return { ended: event.is_error === false, tools: event.permission_denials?.map(() => "denied") };
  }
  const blocks = Array.isArray(event.message?.content) ? event.message.content : [];
  const results = blocks.filter(({ type }) => type === "tool_result");
  const tools = results.map((result): ToolOutcome => (result.is_error ? "failed" : "finished"));
  return { conversationId: event.session_id, tools };
}

function routeVariables({ kind, auth, baseURL, apiKey, region = "" }: Access): Record<string, string> {
  if (kind === "bedrock") {
    return {
      CLAUDE_CODE_USE_BEDROCK: "1",
      ANTHROPIC_BEDROCK_BASE_URL: baseURL,
      AWS_BEARER_TOKEN_BEDROCK: apiKey,
      AWS_REGION: region,
    };
  }
  return { ANTHROPIC_BASE_URL: baseURL, [auth === "api_key" ? "ANTHROPIC_API_KEY" : "ANTHROPIC_AUTH_TOKEN"]: apiKey };
}
