import { totalUsage } from "../meter/usage.ts";
import { isRouteModel, type RouteModel } from "../routes/same-model.ts";
import type { RelayCall } from "./call.ts";
import type { Failure, RelayProblem } from "./problems.ts";

export interface RelayLimits {
  /** Once this much is spent, the next call is refused. */
  budgetCents?: number;
  /** 60 by default. With `maxTokens`, it bounds a model that has no price. */
  maxCalls?: number;
  /** Input and output together, 2,000,000 by default. */
  maxTokens?: number;
}

const maxFailuresInARow = 4;

/** The limit that forbids another call. */
export function reachedLimit(calls: readonly RelayCall[], limits: RelayLimits): RelayProblem | undefined {
  const { budgetCents = Infinity, maxCalls = 60, maxTokens = 2_000_000 } = limits;
  const { costCents = 0, inputTokens, outputTokens } = totalUsage(calls);
  if (costCents >= budgetCents) return "budget_spent";
  if (calls.length >= maxCalls) return "call_limit_reached";
  return inputTokens + outputTokens >= maxTokens ? "token_limit_reached" : undefined;
}

/** Whether the newest call's failure is one that the agent should not be left to retry. */
export function isLasting(failure: Failure, calls: readonly RelayCall[], route: RouteModel): boolean {
  const isNeeded = ({ purpose, requestedModel = "" }: RelayCall): boolean =>
    purpose === "turn" || isRouteModel(requestedModel, route);
  const call = calls.at(-1) as RelayCall;
  // Agents probe other models and carry on without them. A gateway's 401 for such a model names it.
  if (!isNeeded(call))
    return call.status === 401 && !(call.requestedModel && failure.text.includes(call.requestedModel));
  // Claude Code drops one feature after another until its request is accepted.
  if (failure.problem === "request_rejected") return false;
  const newest = calls.filter(isNeeded).slice(-maxFailuresInARow);
  return failure.final || (newest.length === maxFailuresInARow && newest.every(({ problem }) => problem));
}
