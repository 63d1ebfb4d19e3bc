import type { CheckpointResult, Facts, FixtureRecord, Problem, Wait } from "@seatrial/core";
import type { AttemptOrder } from "../protocol.ts";

export interface AttemptStart extends Pick<AttemptOrder, "cell" | "attempt"> {
  type: "attempt";
  tag: string;
  checkpoints: readonly string[];
  startedAt: string;
}

/** Something that happened in an attempt. A result is these, folded together. */
export type AttemptStep =
  | { type: "checkpoint"; checkpoint: CheckpointResult; isOpen: boolean }
  | { type: "wait"; wait: Wait }
  | { type: "facts"; facts: Facts }
  | { type: "problem"; problem: Problem };

export type JournalRecord =
  | FixtureRecord
  | AttemptStart
  | (AttemptStep & { tag: string; atMs: number })
  | { type: "sealed"; tag: string }
  | { type: "findings"; findings: NonNullable<Facts["findings"]> }
  /** The reports are written. What is still in the journal after this has been tried, and has failed. */
  | { type: "concluded" };
