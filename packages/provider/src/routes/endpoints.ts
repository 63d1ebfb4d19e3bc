import type { ApiRoute, WireFormat } from "./route.ts";

/** What a kind of route means for an agent, before the config has its say. A gateway has no address or key of its own. */
export type Endpoint = Pick<ApiRoute, "provider" | "format" | "auth" | "credentialEnv"> & { baseURL?: string };

const openai: Endpoint = {
  provider: "openai",
  format: "responses",
  baseURL: "https://api.openai.com/v1",
  auth: "bearer",
  credentialEnv: "OPENAI_API_KEY",
};

const vendors = new Map<string, Endpoint>(
  Object.entries({
    claude: {
      provider: "anthropic",
      format: "messages",
      baseURL: "https://api.anthropic.com",
      auth: "api_key",
      credentialEnv: "ANTHROPIC_API_KEY",
    },
    codex: openai,
    opencode: openai,
    gemini: {
      provider: "google",
      format: "gemini",
      baseURL: "https://generativelanguage.googleapis.com",
      auth: "api_key",
      credentialEnv: "GEMINI_API_KEY",
    },
    grok: {
      provider: "xai",
      format: "chat",
      baseURL: "https://api.x.ai/v1",
      auth: "bearer",
      credentialEnv: "XAI_API_KEY",
    },
  }),
);

export function endpointFor(agent: string, kind: ApiRoute["kind"], region: string | undefined): Endpoint {
  switch (kind) {
    case "api-key":
      return vendors.get(agent) ?? { ...openai, format: "chat" };
    case "openrouter": {
      const format = agent === "claude" ? "messages" : agent === "codex" ? "responses" : "chat";
      const baseURL = "https://openrouter.ai/api/v1";
      return { provider: kind, format, baseURL, auth: "bearer", credentialEnv: "OPENROUTER_API_KEY" };
    }
    case "bedrock": {
      const origin = `https://bedrock-runtime.${region}.amazonaws.com`;
      const common = { provider: kind, auth: "bearer", credentialEnv: "AWS_BEARER_TOKEN_BEDROCK" } as const;
      if (agent === "codex") return { ...common, format: "responses", baseURL: `${origin}/openai/v1` };
      return { ...common, format: "bedrock", baseURL: origin };
    }
    default:
      return { provider: "gateway", format: kind, auth: "bearer" };
  }
}

/** People write a base URL with or without a closing `/v1` or `/`. */
export function normalizeBaseURL(baseURL: string, format: WireFormat): string {
  const { origin, pathname } = new URL(baseURL);
  const path = pathname.replace(/\/+$/, "");
  if (format !== "responses" && format !== "chat") return origin + path.replace(/\/v1(beta)?$/, "");
  // Some gateways have their version further up, as in /v1beta/openai.
  return origin + (/\/v\d+[a-z]*\d*(\/|$)/.test(path) ? path : `${path}/v1`);
}
