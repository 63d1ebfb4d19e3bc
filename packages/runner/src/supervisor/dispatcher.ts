import type { AttemptResult, Config, Plan, PlannedCell } from "@seatrial/core";
import type { CellHost, RunEvent } from "../protocol.ts";
import type { Leftover } from "../state/conclude.ts";
import type { SuiteReference } from "../state/run-state.ts";
import type { Schedule } from "./scheduler.ts";

/** A run whose cells are to go to other machines. */
export interface DispatchedRun {
  plan: Plan;
  config: Config;
  campaignFolder: string;
  cells: PlannedCell[];
  /** The newest attempt of each cell. A dispatcher puts a result here that comes after its attempt was given up. */
  results: Map<string, AttemptResult>;
  references: SuiteReference[];
  concurrency: number | undefined;
  /** This machine, for the cells that must stay. */
  local: CellHost;
  emit(event: RunEvent): void;
  signal: AbortSignal;
}

/** Carries the cells that the scheduler hands it. It emits `cell_started` itself, once a cell has found a place. */
export interface Dispatcher extends CellHost {
  /** What the scheduler should see in place of one machine's limits. */
  schedule: Pick<Schedule, "cells" | "suites" | "adopted" | "onStop">;
  /** Gives what the other machines could not remove. It never throws. */
  close(): Promise<Leftover[]>;
}
