import type { PlannedCell } from "@seatrial/core";
import { shellWord } from "@seatrial/core/campaign";
import { restateResult, verifyAttempt } from "@seatrial/evidence";
import { type Address, Coordinator, Store, survey } from "@seatrial/queue";
import type { ExecuteOptions, PreparedRun } from "@seatrial/runner";
import type { AccessOptions } from "./access.ts";

export interface DispatchOptions extends Partial<AccessOptions> {
  queueWait?: number;
}

/** A run's connection to its queue. */
export interface RunQueue extends Required<Pick<ExecuteOptions, "dispatch">> {
  /** The options that name this queue in a suggested command, without the password. */
  asOptions: string;
  /** For a dry run: why no worker could serve a cell now, if none could. */
  survey(): Promise<(cell: PlannedCell) => string | undefined>;
}

export async function connectRun(
  address: Address,
  { plan }: PreparedRun,
  { queueWait = 60, queueCa, queuePlaintext }: DispatchOptions,
  signal: AbortSignal,
): Promise<RunQueue> {
  const store = await Store.connect(address, signal);
  const words = [
    "--queue",
    address.shown,
    ...(queueCa ? ["--queue-ca", queueCa] : []),
    ...(queuePlaintext ? ["--queue-plaintext"] : []),
  ];
  return {
    asOptions: words.map(shellWord).join(" "),
    survey: () => survey(store, plan),
    dispatch: (run) => Coordinator.start(store, { ...run, waitMs: queueWait * 1000, verify, restate: restateResult }),
  };
}

function verify(folder: string): string | undefined {
  try {
    const { problems, result } = verifyAttempt(folder);
    return problems.length === 0 ? result : undefined;
  } catch {
    // A manifest in a newer format.
    return undefined;
  }
}
