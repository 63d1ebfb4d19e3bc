import type { Ledger } from "@seatrial/oracle";
import type { Proof } from "@seatrial/process";

/** What the reconnect journey needs from one kind of control plane. A driver reports, and never judges. */
export interface ReconnectDriver {
  /** The bound on each wait. */
  timeoutMs: number;
  /** The name that the server must give. */
  expectedName?: string;
  /** What can be restarted. An attached target has neither. */
  services: Partial<Record<Part, Service>>;
  /** Tries once to open a new connection, which the operations below then use. */
  connect(): Promise<{ name: string; version: string }>;
  /** Looks once for the agent, and gives its identity only if it really takes tasks. */
  findAgent?(): Promise<{ id: string; uuid: string } | undefined>;
  /** A new, empty folder that has only a folder named `work` in it. */
  openSite(): Promise<Site>;
  /** A refusal by the server is thrown with the code `tool_failed`. Leave out what it does not report. */
  write(path: string, content: string): Promise<{ size?: number }>;
  read(path: string): Promise<{ content: string; size?: number; truncated?: boolean }>;
  /** Runs a POSIX shell command. */
  exec?(command: string): Promise<CommandResult>;
  /** The server's own tasks and receipts since the agent was last found, if it emits any. */
  ledger?(): Ledger | undefined;
}

export type Part = "control_plane" | "agent";

export interface Service {
  /** Of the process that was started last. */
  proof(): Proof;
  start(): Promise<void>;
  /** Resolves once the process and its descendants are gone. */
  stop(): Promise<void>;
  /** Whether anything accepts connections on its port. */
  isListening(): Promise<boolean>;
  diagnostics(): string;
}

export interface Site {
  /** An absolute path on the agent's machine. */
  folder: string;
  /** Whether it is on this machine's disk, where the journey can look without asking the server. */
  isLocal: boolean;
}

export interface CommandResult {
  stdout: string;
  stderr?: string;
  exitCode?: number;
}
