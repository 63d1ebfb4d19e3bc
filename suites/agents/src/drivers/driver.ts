import type { OwnedProcess } from "@seatrial/process";
import type { ApiRoute } from "@seatrial/provider/routes";

/** All that an agent learns of its route. `baseURL` is the relay's, and `apiKey` a placeholder. */
export interface Access extends Pick<ApiRoute, "kind" | "format" | "baseURL" | "auth" | "model" | "region"> {
  apiKey: string;
  home: string;
  workspace: string;
  confined: boolean;
}

export interface Launch {
  args: string[];
  env?: Record<string, string>;
  /** Written to the agent's input, which is then closed. Without it, the input stays open. */
  input?: string;
}

export type ToolOutcome = "finished" | "failed" | "denied";

/** What an agent's own events say of a turn. None of it passes a cell by itself. */
export interface TurnReport {
  ended: boolean;
  conversationId?: string;
  tools: ToolOutcome[];
}

export interface TurnRequest {
  access: Access;
  prompt: string;
  /** The conversation to go on with. */
  resume?: string;
}

/** Starts the agent's program in the cell's sandbox. Whoever provides it also ends the process. */
export type Start = (launch: Launch) => Promise<Pick<OwnedProcess, "stdin" | "stdout" | "exited">>;

export interface Driver {
  /** A name to look up in the config's `commands` and on PATH, or a full path. */
  command: string;
  /** What to type to get the program. */
  install?: string;
  /** Paths among its arguments, which confinement must leave readable. */
  scripts?: string[];
  routes: readonly ApiRoute["kind"][];
  /** A built-in agent whose vendor and wire formats this one shares. */
  like?: string;
  /** Settings files, by their path in the agent's home. What is not a string is written as JSON. */
  files?(access: Access): Record<string, unknown>;
  /** Gives `undefined` when the program does not start. */
  version(start: Start, access: Access): Promise<string | undefined>;
  turn(start: Start, request: TurnRequest): Promise<TurnReport>;
}
