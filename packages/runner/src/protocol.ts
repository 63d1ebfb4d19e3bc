import type { AttemptResult, Config, Plan, PlannedCell, Problem, Resource } from "@seatrial/core";
import type { SuiteReference } from "./state/run-state.ts";
import type { CatalogRequest } from "./suites/catalog.ts";
import type { Survey } from "./suites/survey.ts";

export interface AttemptOrder {
  cell: Pick<PlannedCell, "id" | "suiteId" | "axes">;
  attempt: number;
  timeoutMs: number;
  /** A coordinator chooses the tag, so that it can name what a lost worker made. */
  tag?: string;
  /** The cell is stopped once this file is gone or its modification time has passed. */
  leaseFile?: string;
  /** Records this and runs nothing, for an attempt that no worker gave an account of. */
  standIn?: { problem: Problem; resources: Resource[] };
}

export interface Finished {
  result: AttemptResult;
  /** Redacted error messages, for `--show-errors`. They are never stored. */
  messages: string[];
}

/** Where the scheduler sends cells. */
export interface CellHost {
  /** Resolves once the attempt is cleaned up and on disk, or with `undefined` if it could not begin. */
  attempt(order: AttemptOrder): Promise<Finished | undefined>;
}

/** What a display can follow. All text in it has been redacted. */
export type RunEvent =
  | { type: "cell_started"; cellId: string; attempt: number }
  | { type: "checkpoint"; cellId: string; name: string }
  | { type: "sign_in"; cellId: string; instruction: string | undefined }
  | { type: "teardown"; cellId: string | undefined; key: string; fixture: string; timeoutMs: number }
  | ({ type: "cell_finished" } & Finished)
  | { type: "output"; stream: "stdout" | "stderr"; text: string }
  | { type: "notice"; text: string };

export interface PlanRequest extends CatalogRequest, Pick<Plan, "campaignId" | "invocation" | "shard" | "maxCents"> {}

export interface Planned {
  plan: Plan;
  config: Config;
  suites: SuiteReference[];
}

export interface Recovery {
  /** The cells that were past their deadline when their executor was ended. */
  overdueCells?: string[];
  /** Teardowns that hung or ended an executor, with the code that each gets in place of another try. */
  hopeless?: Record<string, string>;
  /** Also tries the teardowns that have failed before. */
  retry?: boolean;
  acceptChanged?: boolean;
}

/** What a supervisor can ask of its executor. */
export interface ExecutorCalls {
  survey(request: CatalogRequest): Promise<Survey>;
  plan(request: PlanRequest & Pick<Plan, "source">): Promise<Planned>;
  /** Loads the suites that the run's state names. */
  open(): Promise<void>;
  /** `lingers`: the cell holds a lock, and its `run` has ignored its signal and may still act. */
  attempt(order: AttemptOrder): Promise<Finished & { lingers: boolean }>;
  /** Answers once a lingering cell's `run` has returned, which may be never. */
  awaitReturn(cellId: string): Promise<void>;
  /** Stops one cell, or all of them and the campaign-wide setups. */
  cancel(request: { problem: Problem; cellId?: string }): Promise<void>;
  /** Tears the campaign-wide fixtures down. */
  close(): Promise<void>;
  /** Finishes, from the journal, what dead executors left. */
  recover(request: Recovery): Promise<Finished[]>;
  ping(): Promise<void>;
}

export interface CallMessage {
  id: number;
  method: keyof ExecutorCalls;
  argument?: unknown;
}

export type ExecutorMessage =
  | RunEvent
  | { type: "signal"; signal: NodeJS.Signals }
  | { type: "reply"; id: number; value?: unknown; error?: { message: string; isUsage: boolean } };

export type Send = (message: ExecutorMessage) => void;
