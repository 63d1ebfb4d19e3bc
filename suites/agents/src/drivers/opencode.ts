import type { Access } from "./driver.ts";
import { headlessDriver } from "./headless.ts";
import { usualVariables } from "./usual-variables.ts";

interface OpenCodeEvent {
  type: string;
  sessionID?: string;
  part?: { reason?: string; state?: { status?: string; error?: string; metadata?: { exit?: number } } };
}

const switchedOff = [
  ...["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"],
  ...["CLAUDE_CODE", "PROJECT_CONFIG", "EXTERNAL_SKILLS"],
];

export const opencode = headlessDriver<OpenCodeEvent>({
  command: "opencode",
  install: "npm install -g opencode-ai",
  routes: ["api-key", "openrouter", "bedrock", "responses", "messages", "chat"],
  launch: ({ access, resume }) => ({
    args: ["run", "--pure", "--format", "json", "--title", "seatrial", ...(resume ? ["--session", resume] : [])],
    env: {
      ...Object.fromEntries(switchedOff.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
      ...(access.kind === "bedrock" && usualVariables(access)),
      OPENCODE_CONFIG_CONTENT: JSON.stringify(settings(access)),
      // Every start asks the package registry for a plugin. The relay's refusal is harmless.
      npm_config_registry: access.baseURL,
    },
  }),
  read({ type, sessionID: conversationId, part }) {
    if (type === "error") return { ended: false };
    if (type === "step_finish") return { ended: part?.reason !== "tool-calls" };
    if (type !== "tool_use") return { conversationId };
    const { status, error = "", metadata } = part?.state ?? {};
    if (/permission|rule which prevents/i.test(error)) return { tools: ["denied"] };
    return { tools: [status === "completed" && !metadata?.exit ? "finished" : "failed"] };
  },
});

function settings(access: Access): object {
  const [id, provider] = providerFor(access);
  return {
    model: `${id}/${access.model}`,
    enabled_providers: [id],
    provider: { [id]: { ...provider, models: { [access.model]: {} } } },
    permission: { "*": "deny", bash: "allow" },
    autoupdate: false,
    share: "disabled",
  };
}

function providerFor({ kind, format, baseURL, apiKey, region }: Access): [id: string, settings: object] {
  if (kind === "bedrock") return ["amazon-bedrock", { options: { endpoint: baseURL, region } }];
  if (kind === "openrouter") return ["openrouter", { options: { baseURL, apiKey } }];
  if (format === "messages") return ["anthropic", { options: { baseURL: `${baseURL}/v1`, apiKey } }];
  if (format === "responses") return ["openai", { options: { baseURL, apiKey } }];
  return ["seatrial", { npm: "@ai-sdk/openai-compatible", options: { baseURL, apiKey } }];
}
