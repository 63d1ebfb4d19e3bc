import type { Launcher } from "./launcher.ts";

export interface Reported {
  dashboard: string;
  verdict: { qualified: boolean; sentence: string };
}

/** What the runner needs from the program that it is part of. */
export interface Installation {
  /** Its executors call `serveSupervisor` with this installation. */
  launcher: Launcher;
  /** The arguments with which Node runs `reap`. */
  reapArguments: string[];
  /** The module of each built-in suite, by name. */
  builtIns: Record<string, () => string>;
  /** Modules that a suite file can import even where its own project has not installed them. */
  aliases(): Record<string, string>;
  /** Loads what the end of a run needs. It is called while the supervisor has only its executor to wait for. */
  warmUp(): Promise<unknown>;
  /** Seals a campaign and writes its reports. */
  finishCampaign(folder: string, options: { signKey?: string }): Promise<Reported>;
}
