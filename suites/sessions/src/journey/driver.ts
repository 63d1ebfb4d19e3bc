import type { FeedEvent } from "@seatrial/oracle";

/** What the session journey needs from one kind of agent server. A driver reports, and never judges. */
export interface SessionDriver {
  /** The bound on each wait. */
  timeoutMs: number;
  /** Aborts when waiting is pointless, as when the provider has failed. Its reason is thrown. */
  signal: AbortSignal;
  /** The agent's names for its tools. */
  tools: { write: string; read: string; edit: string; shell: string };
  /** A server without tenants has one. `isolation` needs four, two to a tenant. */
  actors: readonly [Actor, ...Actor[]];
  /** The HTTP status of a harmless request. */
  statusWith(credential: "none" | "tampered" | "valid"): Promise<number>;
  /** A new, empty place for files. */
  openWorkspace(actor: Actor): Promise<Workspace>;
}

export interface Actor {
  tenantId: string;
  actorId: string;
}

export type AgentKind = "files" | "shell";

export interface Workspace {
  /** The path by which an agent reaches the file. */
  pathOf(name: string): string;
  /** `undefined` only if the file is proven absent. */
  readFile(name: string): Promise<Uint8Array | undefined>;
  /** Creates the session through a fixture, whose teardown closes it and confirms that. */
  openSession(agent: AgentKind): Promise<AgentSession>;
}

export interface AgentSession {
  id: string;
  /** Starts a turn, and gives its id. */
  prompt(text: string): Promise<string>;
  /** Every event so far, from the first. */
  feed(): Promise<SessionEvent[]>;
  /** Opens a live stream of the events after that id. Aborting drops it. */
  stream(after: number, signal: AbortSignal): Promise<AsyncIterable<SessionEvent>>;
  permissionRequests(turnId: string): Promise<PermissionRequest[]>;
  /** Deciding the same request again must use the same idempotency key, where the server has them. */
  decide(request: PermissionRequest, decision: Decision): Promise<Acknowledgement>;
  cancel(turnId: string): Promise<void>;
  /** For `replay`: what the create answered, and a way to send it again with the same idempotency key. */
  creation?: Acknowledgement & { repeat(): Promise<Acknowledgement> };
  /** For `isolation`. */
  visitAs?(actor: Actor): SessionVisit;
}

/** Requests about one session, made as some actor. Each gives an HTTP status. */
export interface SessionVisit {
  /** By what was asked for, such as `workspace` or `events`. */
  read(): Promise<Record<string, number>>;
  allow(request: PermissionRequest): Promise<number>;
}

export interface Acknowledgement {
  id: string;
  /** Whether the server marked its reply as a replay. */
  replayed: boolean;
  /** For a server that carries the request out later. */
  status?(): Promise<"pending" | "completed" | "failed">;
}

export type Decision = "allow" | "deny";

export interface PermissionRequest {
  id: string;
  isPending: boolean;
  tool: string;
  /** Absent when the server did not show all of it. */
  input?: { command?: string; path?: string; background: boolean };
}

export interface SessionEvent extends FeedEvent {
  /** How a terminal event ends its turn. */
  ending?: "completed" | "cancelled" | "failed";
  toolCall?: { name?: string; completed: boolean };
  /** A piece of the agent's answer. */
  text?: string;
  /** The event as it was sent, so that a resumed stream is compared in every field. */
  raw: unknown;
}
