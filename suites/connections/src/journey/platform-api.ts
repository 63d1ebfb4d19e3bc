import type { RouteKind } from "@seatrial/provider";
import type { ConnectionAxes } from "./driver.ts";

/** What a target says about itself. Leave out what it does not report, or what proves nothing. */
export interface Identity {
  revision?: string;
  version?: string;
  deploymentMode: string;
}

export interface Company {
  id: string;
  name: string;
  /** What the platform's page addresses call the company, if that is not its id. */
  slug?: string;
  isArchived: boolean;
}

export interface Environment {
  id: string;
  /** A value of the `environment` axis. */
  kind: string;
}

export interface Connection {
  id: string;
  name: string;
  method: "api_key" | "subscription";
  /** As `@seatrial/provider` names it, such as `anthropic` or `gateway`. */
  provider: string;
  route: RouteKind;
  /** Left out where the platform fixes the address itself. */
  baseURL?: string;
  region?: string;
  /** False once it is revoked. */
  isUsable: boolean;
}

export interface ProviderSignIn {
  id: string;
  status: "open" | "connected" | "ended";
  connectionId?: string;
}

export interface Agent {
  id: string;
  name: string;
  /** Values of the `agent` and `generation` axes. */
  harness: string;
  generation: string;
  model?: string;
  /** The connection that its runs would use. */
  connectionId?: string;
  environmentId?: string;
  /** False once it is paused or ended. */
  isActive: boolean;
}

export interface Run {
  id: string;
  /** `active` is anything that may still do work: queued, running or due for a retry. */
  status: "active" | "succeeded" | "failed" | "cancelled";
  /** The platform's own snake_case code for a failure. */
  errorCode?: string;
  /** What the target turned out to lack, if that kept the run from starting. */
  lack?: Lack;
  connectionId?: string;
  environmentId?: string;
  /** Leave out what is unknown, which is not zero. */
  usage?: { costCents?: number; inputTokens?: number; outputTokens?: number; cachedInputTokens?: number };
}

export interface RunLog {
  isAvailable: boolean;
  finishedToolCalls: number;
  /** The text of error records and failed tool calls, never model output. It is reduced to codes, and not kept. */
  errors: string[];
}

export interface Task {
  id: string;
  /** The full address of its page. */
  url: string;
}

export interface Attachment {
  id: string;
  fileName: string;
  /** Who uploaded it, and in which run. */
  agentId?: string;
  runId?: string;
}

/** Something that a target lacks. The driver explains the code in its suite's `codes`. */
export interface Lack {
  code: string;
  subject?: string;
}

/** A platform's HTTP API in the journey's terms. Lists are whole, oldest first. What removes or stops can be repeated. */
export interface PlatformApi {
  /** Also called while signed out. */
  identify(): Promise<Identity>;
  isSignedIn(): Promise<boolean>;
  /** What keeps the target from serving a cell. If `isManaged`, it may switch on what the cell needs. */
  findLack?(axes: ConnectionAxes, target: { isManaged: boolean }): Promise<Lack | undefined>;

  listCompanies(): Promise<Company[]>;
  createCompany(company: { name: string; budgetCents: number }): Promise<Company>;
  archiveCompany(company: Company): Promise<unknown>;
  /** The environments that are ready for use. */
  listEnvironments(company: Company): Promise<Environment[]>;
  /** What the cell's environment lacks, such as the agent's CLI. Asking must spend nothing. */
  findLackIn?(company: Company, environment: Environment, axes: ConnectionAxes): Promise<Lack | undefined>;

  readSignIn(company: Company, id: string): Promise<ProviderSignIn>;
  /** The sign-ins that were begun for a connection with exactly this name, if the platform can tell. */
  findSignIns?(company: Company, name: string): Promise<ProviderSignIn[]>;
  cancelSignIn(company: Company, id: string): Promise<unknown>;
  listConnections(company: Company): Promise<Connection[]>;
  revokeConnection(company: Company, id: string): Promise<unknown>;

  listAgents(company: Company): Promise<Agent[]>;
  pauseAgent(company: Company, id: string): Promise<unknown>;
  deleteAgent(company: Company, id: string): Promise<unknown>;
  listRuns(company: Company, agentId: string): Promise<Run[]>;
  /** Whether the platform has put off a run for this task, such as for a reply that came while another was ending. */
  hasQueuedWork?(company: Company, task: Task): Promise<boolean>;
  cancelRun(company: Company, id: string): Promise<unknown>;
  readRunLog(company: Company, runId: string): Promise<RunLog>;

  listAttachments(company: Company, task: Task): Promise<Attachment[]>;
  download(company: Company, attachment: Attachment): Promise<Uint8Array>;
}
