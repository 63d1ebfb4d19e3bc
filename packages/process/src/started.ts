import type { Readable, Writable } from "node:stream";
import type { Proof } from "./proof.ts";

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
