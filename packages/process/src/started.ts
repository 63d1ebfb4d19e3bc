import type { Readable, Writable } from "node:stream";
import type { Claim } from "./claim.ts";
import type { Tail } from "./output.ts";
import type { Proof } from "./proof.ts";
import type { ProcessRecord } from "./record.ts";
import type { Program } from "./spec.ts";

export type Start = (program: Program, ownership: Ownership) => Promise<Started>;

/** What a substrate is given, once the intent is on disk. */
export interface Ownership {
  record: ProcessRecord;
  owner: Claim;
  tail: Tail;
}

export interface Exit {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
}

/** What a substrate hands back. */
export interface Started {
  proof: Proof;
  exited: Promise<Exit>;
  stdin?: Writable;
  stdout: Readable;
  stderr?: Readable;
  attachCommand?: string;
  /** Lets go of the pipes, once everything is gone. */
  release(): Promise<void>;
}
