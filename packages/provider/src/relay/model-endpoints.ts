import type { WireFormat } from "../routes/route.ts";

export interface ModelEndpoint {
  /** Below the route's base URL, with the query. */
  path: string;
  /** Gemini and Bedrock name the model in the path. */
  model?: string;
  /** Counting tokens is free, and is no call to the model. */
  countsOnly: boolean;
}

const endpoints: Record<WireFormat, RegExp> = {
  messages: /^(?<path>\/v1\/messages(?<count>\/count_tokens)?)$/,
  responses: /^\/v1(?<path>\/responses(?:\/compact|(?<count>\/input_tokens))?)$/,
  chat: /^\/v1(?<path>\/chat\/completions)$/,
  gemini:
    /^(?<path>\/v1(?:beta)?\/models\/(?<model>[\w.-]+):(?:streamGenerateContent|generateContent|(?<count>countTokens)))$/,
  bedrock:
    /^(?<path>\/model\/(?<model>(?:[\w.:-]|%3A|%2F)+)\/(?:invoke|invoke-with-response-stream|converse|converse-stream|(?<count>count-tokens)))$/i,
};

/** The path that an agent's base URL has on the relay. */
export function basePathOf(format: WireFormat): string {
  return format === "responses" || format === "chat" ? "/v1" : "";
}

export function findModelEndpoint(format: WireFormat, { pathname, searchParams }: URL): ModelEndpoint | undefined {
  const { path, model, count } = endpoints[format].exec(pathname)?.groups ?? {};
  if (path === undefined || path.includes("..")) return undefined;
  // Gemini also takes its key in the query, and the placeholder must not go upstream.
  const query = new URLSearchParams([...searchParams].filter(([name]) => name !== "key"));
  return {
    path: query.size > 0 ? `${path}?${query}` : path,
    model: model && decodeURIComponent(model),
    countsOnly: count !== undefined,
  };
}
