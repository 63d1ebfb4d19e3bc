import { randomBytes } from "node:crypto";
import type { Message, Tokens } from "./agent/model.ts";
import { Refusal } from "./http/reply.ts";

export const PROVIDERS = {
  "api-key": { provider: "openai", title: "OpenAI", about: "An API key of your own." },
  openrouter: { provider: "openrouter", title: "OpenRouter", about: "One key for many models." },
  chat: { provider: "gateway", title: "Gateway", about: "Any Chat Completions address." },
  subscription: { provider: "openai", title: "Subscription", about: "Sign in at a pretend provider." },
} as const;

export type Route = keyof typeof PROVIDERS;

export const ENVIRONMENT = { id: "env_local", kind: "local", name: "This machine" };

export interface Connection {
  id: string;
  name: string;
  route: Route;
  baseURL: string;
  /** Dropped when the connection is revoked. */
  apiKey?: string;
  status: "connected" | "revoked";
}

interface SignIn {
  id: string;
  name: string;
  baseURL: string;
  code: string;
  status: "open" | "connected" | "cancelled";
  connectionId?: string;
}

interface Agent {
  id: string;
  name: string;
  model: string;
  connectionId: string;
  environmentId: string;
  status: "active" | "paused";
}

export type LogEntry =
  { type: "tool_call"; command: string; exitCode: number | null; output: string } | { type: "error"; text: string };

export interface Run {
  id: string;
  agentId: string;
  taskId: string;
  connectionId: string;
  environmentId: string;
  status: "running" | "succeeded" | "failed" | "cancelled";
  prompt: string;
  isRepair: boolean;
  answer?: string;
  usage: Tokens;
  log: LogEntry[];
  stop: AbortController;
}

export interface Task {
  id: string;
  title: string;
  agentId: string;
  conversation: Message[];
}

interface Attachment {
  id: string;
  taskId: string;
  agentId: string;
  runId: string;
  fileName: string;
  bytes: Buffer;
}

export interface Company {
  id: string;
  name: string;
  budgetCents: number;
  status: "active" | "archived";
  connections: Connection[];
  signIns: SignIn[];
  agents: Agent[];
  tasks: Task[];
  runs: Run[];
  attachments: Attachment[];
}

export function newCompany(name: string, budgetCents: number): Company {
  const contents = { connections: [], signIns: [], agents: [], tasks: [], runs: [], attachments: [] };
  return { id: newId("co"), name, budgetCents, status: "active", ...contents };
}

export function newId(kind: string): string {
  return `${kind}_${randomBytes(6).toString("hex")}`;
}

export function add<Item>(list: Item[], item: Item): Item {
  list.push(item);
  return item;
}

export function find<Item extends { id: string }>(list: readonly Item[], id: string | undefined): Item {
  const item = list.find((one) => one.id === id);
  if (item === undefined) throw new Refusal(404, "There is nothing with that id.");
  return item;
}
