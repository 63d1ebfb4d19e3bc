import type { Connection } from "../records.ts";

const TIMEOUT_MS = 120_000;
const MAX_REPLY_BYTES = 4 * 2 ** 20;

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface Tokens {
  inputTokens?: number;
  outputTokens?: number;
  /** Only if the provider reports it. */
  costCents?: number;
}

interface Completion {
  choices?: { message?: Message }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number; cost?: number };
}

export const SHELL_TOOL = {
  type: "function",
  function: {
    name: "shell",
    description: "Runs a shell command in your working directory.",
    parameters: { type: "object", properties: { command: { type: "string" } }, required: ["command"] },
  },
};

/** Says what went wrong without quoting the provider, whose errors can repeat the key. */
export class ModelError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** One Chat Completions call. */
export async function complete(
  { baseURL, apiKey, status }: Connection,
  request: { model: string; messages: Message[]; tools?: object[] },
  signal?: AbortSignal,
): Promise<{ message: Message; usage: Tokens }> {
  if (status === "revoked") throw new ModelError("connection_revoked", "The connection is revoked.");
  const response = await fetch(`${baseURL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify(request),
    redirect: "manual",
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
  }).catch(() => Promise.reject(new ModelError("provider_unreachable", "The provider could not be reached.")));

  if (!response.ok) {
    await response.body?.cancel();
    throw new ModelError(`provider_status_${response.status}`, `The provider answered with HTTP ${response.status}.`);
  }
  const { choices, usage }: Completion = (await readJson(response).catch(() => undefined)) ?? {};
  const message = choices?.[0]?.message;
  if (!message) throw new ModelError("provider_reply_invalid", "The provider's reply is no chat completion.");
  const costCents = typeof usage?.cost === "number" ? usage.cost * 100 : undefined;
  return { message, usage: { inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens, costCents } };
}

async function readJson(response: Response): Promise<Completion | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}
