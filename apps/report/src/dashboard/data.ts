// What the page hands to its script. `Overview` is parsed at once, and its text is already clean and bounded.
// The details are parsed a batch at a time, when a cell is opened.
import type { AttemptResult } from "@seatrial/core/campaign";
import type { ManifestFile, Problem } from "@seatrial/evidence";
import type { Change } from "../model/build.ts";
import type { Cause } from "../model/causes.ts";
import type { Counts } from "../model/coverage.ts";
import type { Spend } from "../spend.ts";
import type { Status } from "../words.ts";

export const CELLS_PER_BATCH = 100;

export interface Overview {
  rehearsal: boolean;
  counts: Counts;
  suites: { id: string; description?: string; axes: string[]; values: string[][] }[];
  /** The cells, then the gaps. */
  rows: Row[];
  causes: (Cause & { commands: string[] })[];
  /** Things that concern the campaign as a whole, each with the lines that it lists. */
  notices: Notice[];
  campaigns: { id: string; createdAt: string; rehearsal: boolean; shard?: string; source: string; seal?: string }[];
}

export interface Notice {
  status: Status;
  label: string;
  title: string;
  nextStep?: string;
  lines: string[];
}

export interface Row {
  id: string;
  /** An index into `suites`, and the values of its axes. A gap may have none. */
  suite: number;
  values?: string[];
  status: Status;
  optional?: true;
  flaky?: true;
  /** Set on a rehearsed cell among live ones. */
  rehearsed?: true;
  /** An index into `causes`. */
  cause?: number;
  durationMs?: number;
  spend?: Spend;
  /** Set if there are several attempts, oldest first. */
  history?: Status[];
  /** Why a gap is unsupported. */
  reason?: string;
}

export interface CellDetails {
  command: string;
  sinceLastPass?: Change[];
  /** An index into `attempts`. */
  current: number;
  attempts: AttemptDetails[];
}

export interface AttemptDetails {
  number: number;
  /** An index into `campaigns`. */
  campaign: number;
  status: Status;
  rehearsal: boolean;
  /** The attempt's folder, from the page. Absent in a copy for sharing. */
  folder?: string;
  cause?: Cause;
  /** What each of its diagnostics and findings means, if the suite says. */
  meanings?: Record<string, string>;
  result?: ShownResult;
  files?: ManifestFile[];
  /** What is not in the evidence. This and `problems` are absent where they would be empty. */
  lacking?: [name: string, why: string][];
  problems?: Problem[];
}

/** The page knows these from the cell, and they are a third of a short result. */
export const NOT_SHOWN = {
  schema: undefined,
  version: undefined,
  campaignId: undefined,
  cellId: undefined,
  suiteId: undefined,
  axes: undefined,
  attempt: undefined,
  rehearsal: undefined,
};

export type ShownResult = Omit<AttemptResult, keyof typeof NOT_SHOWN>;
