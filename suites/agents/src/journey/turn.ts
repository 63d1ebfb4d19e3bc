import path from "node:path";
import { CellBlocked, CellFailure, problemOf } from "@seatrial/core/catalog";
import type { ChallengeTurn } from "@seatrial/oracle";
import type { ApiRoute, Relay, RelayCall, RelayProblem } from "@seatrial/provider";
import type { Access, Driver, Start, TurnReport } from "../drivers/driver.ts";
import type { AgentsCell } from "../matrix.ts";
import { readPlainFile } from "../sandbox/folders.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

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

const ownLimits: RelayProblem[] = ["budget_spent", "call_limit_reached", "token_limit_reached"];

/** Runs one turn in a new process, and throws unless it ended. */
export async function takeTurn(stage: Stage, challenge: ChallengeTurn, resume?: string): Promise<Turn> {
  const { cell, driver, sandbox, relay, access } = stage;
  const earlierCalls = relay.calls.length;
  const request = { access, prompt: challenge.prompt, resume };
  let report: TurnReport | undefined;
  let error: unknown;
  try {
    const signal = AbortSignal.any([cell.signal, relay.stopped]);
    const bound = { signal, timeoutMs: cell.config.turnTimeoutMs, code: "turn_timed_out" };
    report = await sandbox.run(bound, (start) => driver.turn(withExtras(cell, start), request));
  } catch (thrown) {
    error = thrown;
  }
  await relay.settled();
  cell.signal.throwIfAborted();

  const calls = relay.calls.slice(earlierCalls);
  // What the relay saw comes first: agents report a provider's fault as their own, or not at all.
  const blame = providerFault(stage, calls);
  if (blame !== undefined) throw blame;
  if (problemOf(error) !== undefined) throw error;
  if (!report?.ended) throw new CellFailure(calls.length > 0 ? "agent_failed" : "agent_made_no_call", { cause: error });
  const artifact = await readPlainFile(path.join(sandbox.folders.workspace, challenge.fileName));
  return { ...report, challenge, calls, artifact };
}

function withExtras({ options, axes }: AgentsCell, start: Start): Start {
  const { args = [], env } = options.extra[axes.agent] ?? {};
  return (launch) => start({ ...launch, args: [...launch.args, ...args], env: { ...launch.env, ...env } });
}

function providerFault({ cell, relay, route }: Stage, calls: RelayCall[]): Error | undefined {
  const last = calls.findLast(({ purpose }) => purpose === "turn");
  const problem: RelayProblem | undefined = relay.stopped.reason ?? last?.problem;
  if (problem === undefined) {
    const stalled = last !== undefined && !last.answered && last.durationMs > cell.config.turnTimeoutMs / 2;
    return stalled ? new CellFailure("provider_stalled", { failureClass: "provider" }) : undefined;
  }
  if (ownLimits.includes(problem)) return new CellFailure(problem, { failureClass: "infrastructure" });

  const failed = calls.findLast((call) => call.problem === problem);
  const httpStatus = failed?.status || undefined;
  if (problem === "credential_rejected") {
    const subject = route.credentialEnv ?? "the route's credentialEnv";
    return new CellBlocked("missing_credential", problem, { subject, httpStatus });
  }
  const subject = problem === "model_unknown" ? failed?.requestedModel : undefined;
  return new CellFailure(problem, { failureClass: "provider", subject, httpStatus });
}
