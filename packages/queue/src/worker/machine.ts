// What a worker needs from the runner, which this package does not import.
import type { AttemptResult, PlannedCell, Problem } from "@seatrial/core";
import type { AttemptOrder } from "../messages.ts";

interface Job {
  cell: Pick<PlannedCell, "id" | "suiteId" | "axes">;
  timeoutMs: number;
}

/** The worker's run of one campaign. */
export interface Session {
  /** Laid out like a campaign's folder. It has the run's record once the session is closed. */
  folder: string;
  /** Resolves once the attempt is cleaned up and sealed, or with `undefined` if it did not begin. */
  attempt(
    order: Job & { attempt: number; tag: string; leaseFile: string },
  ): Promise<{ result: AttemptResult } | undefined>;
  cancel(problem: Problem): Promise<void>;
  close(): Promise<void>;
}

export interface Step {
  type: "checkpoint" | "teardown";
  cellId: string;
  name: string;
}

/** What a dead worker left on this machine, held by this process. */
export interface Estate {
  workerId: string;
  /** Returns once its fixtures are torn down and its attempts sealed. */
  reap(): Promise<void>;
  parts(): { campaignId: string; folder: string }[];
  remove(): void;
  release(): void;
}

export interface Machine {
  /** An owner-only folder of this worker's own. */
  folder: string;
  /** The cell as this machine's own suites describe it: nothing but its id is taken from an order. */
  jobFor(order: AttemptOrder): Job | undefined;
  open(order: AttemptOrder, onStep: (step: Step) => void): Promise<Session>;
  estates(): Estate[];
  /** For the worker's own output. It never enters the queue. */
  notice(text: string): void;
}
