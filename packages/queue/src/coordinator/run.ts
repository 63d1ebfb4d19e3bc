// What a coordinator needs from the runner, which this package does not import.
import type { AttemptResult, Config, Plan, PlannedCell, Problem, Resource } from "@seatrial/core";

export interface CellOrder {
  cell: Pick<PlannedCell, "id" | "suiteId" | "axes">;
  attempt: number;
  timeoutMs: number;
}

/** The record of an attempt that no worker gave an account of. */
export interface StandIn {
  problem: Problem;
  resources: Resource[];
}

export interface Finished {
  result: AttemptResult;
  messages: string[];
}

export interface Leftover extends Resource {
  suiteId: string;
}

type ProgressEvent =
  | { type: "cell_started"; cellId: string; attempt: number }
  | { type: "checkpoint"; cellId: string; name: string }
  | { type: "teardown"; cellId: string; key: string; fixture: string; timeoutMs: number }
  | { type: "notice"; text: string };

export interface Run {
  plan: Plan;
  config: Config;
  campaignFolder: string;
  cells: PlannedCell[];
  /** The newest attempt of each cell. A result that comes late is put here. */
  results: Map<string, AttemptResult>;
  references: { id: string; hasCampaignFixtures?: boolean }[];
  /** `--concurrency`, if it was given. */
  concurrency: number | undefined;
  /** This machine. It runs the attended cells, and writes the stand-ins. */
  local: { attempt(order: CellOrder & { standIn?: StandIn }): Promise<Finished | undefined> };
  emit(event: ProgressEvent): void;
  /** Its reason is the name of what stopped the run. */
  signal: AbortSignal;
  /** How long to wait for a worker that can serve a cell, for a silent worker's report, and for the store. */
  waitMs: number;
  /** Gives the text of `result.json` if the folder is exactly what its manifest says. */
  verify(attemptFolder: string): string | undefined;
  /** Puts another result into a folder that was verified and is not yet in the campaign. */
  restate(attemptFolder: string, result: AttemptResult): void;
}
