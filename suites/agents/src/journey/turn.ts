import path from "node:path";
import { CellFailure, problemOf } from "@seatrial/core/catalog";
import type { ChallengeTurn } from "@seatrial/oracle";
import type { ApiRoute, Relay, RelayCall } from "@seatrial/provider";
import type { Access, Driver, Start, TurnReport } from "../drivers/driver.ts";
import type { AgentsCell } from "../matrix.ts";
import { readPlainFile } from "../sandbox/folders.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { faultSeenByRelay } from "./relay-fault.ts";

/** An agent that is ready for a turn. */
export interface Stage {
  cell: AgentsCell;
  driver: Driver;
  sandbox: Sandbox;
  relay: Relay;
  route: ApiRoute;
  access: Access;
}

/** What a turn left behind. */
export interface Turn extends TurnReport {
  challenge: ChallengeTurn;
  calls: RelayCall[];
  artifact: Buffer | undefined;
}

/** Runs one turn in a new process, and throws unless it ended. */
export async function takeTurn(stage: Stage, challenge: ChallengeTurn, resume?: string): Promise<Turn> {
  const { cell, driver, sandbox, relay, route, access } = stage;
  const { turnTimeoutMs } = cell.config;
  const earlierCalls = relay.calls.length;
  const request = { access, prompt: challenge.prompt, resume };
  let report: TurnReport | undefined;
  let error: unknown;
  try {
    const signal = AbortSignal.any([cell.signal, relay.stopped]);
    const bound = { signal, timeoutMs: turnTimeoutMs, code: "turn_timed_out" };
    report = await sandbox.run(bound, (start) => driver.turn(withExtras(cell, start), request));
  } catch (thrown) {
    error = thrown;
  }
  await relay.settled();
  cell.signal.throwIfAborted();

  const calls = relay.calls.slice(earlierCalls);
  // What the relay saw comes first: agents report a provider's fault as their own, or not at all.
  const fault = faultSeenByRelay({ calls, stoppedBy: relay.stopped.reason, route, turnTimeoutMs });
  if (fault !== undefined) throw fault;
  if (problemOf(error) !== undefined) throw error;
  if (!report?.ended) throw new CellFailure(calls.length > 0 ? "agent_failed" : "agent_made_no_call", { cause: error });
  const artifact = await readPlainFile(path.join(sandbox.folders.workspace, challenge.fileName));
  return { ...report, challenge, calls, artifact };
}

function withExtras({ options, axes }: AgentsCell, start: Start): Start {
  const { args = [], env } = options.extra[axes.agent] ?? {};
  return (launch) => start({ ...launch, args: [...launch.args, ...args], env: { ...launch.env, ...env } });
}
