import { CellBlocked, CellFailure } from "@seatrial/core/catalog";
import { type ApiRoute, failureClassOf, type RelayCall, type RelayProblem } from "@seatrial/provider";

interface RelayRecord {
  /** Of one turn. */
  calls: RelayCall[];
  stoppedBy: RelayProblem | undefined;
  route: Pick<ApiRoute, "credentialEnv">;
  turnTimeoutMs: number;
}

/** Why a turn cannot pass, if the relay stopped it or its last call came to nothing. */
export function faultSeenByRelay({ calls, stoppedBy, route, turnTimeoutMs }: RelayRecord): Error | undefined {
  const last = calls.findLast(({ purpose }) => purpose === "turn") ?? calls.at(-1);
  const problem = stoppedBy ?? last?.problem;
  if (problem === undefined) {
    const stalled = last !== undefined && !last.answered && last.durationMs > turnTimeoutMs / 2;
    return stalled ? new CellFailure("provider_stalled", { failureClass: "provider" }) : undefined;
  }

  const failed = calls.findLast((call) => call.problem === problem);
  const httpStatus = failed?.status || undefined;
  if (problem === "credential_rejected") {
    const subject = route.credentialEnv ?? "a variable that the route's credentialEnv names";
    return new CellBlocked("missing_credential", problem, { subject, httpStatus });
  }
  const subject = problem === "model_unknown" ? failed?.requestedModel : undefined;
  return new CellFailure(problem, { failureClass: failureClassOf(problem), subject, httpStatus });
}
