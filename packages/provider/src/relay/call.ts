import { at, parseJSON, textAt } from "../json.ts";
import type { Pricer } from "../meter/prices.ts";
import type { Cost, Spend } from "../meter/usage.ts";
import type { Exchange } from "./forward.ts";
import type { RelayProblem } from "./problems.ts";

/** What is kept of a call: numbers, codes and model names. */
export interface RelayCall extends Spend {
  /** A `turn` call offers the model tools. A `side` call, such as for a title, offers none or demands JSON. */
  purpose: "turn" | "side";
  /** 0 when no reply came. */
  status: number;
  /** True when the reply came up to its closing event. */
  answered: boolean;
  problem?: RelayProblem;
  requestedModel?: string;
  /** Absent where the reply names no model, as in Bedrock's Converse. */
  answeredModel?: string;
  firstByteMs?: number;
  durationMs: number;
}

interface Observed {
  requestBody: Buffer;
  modelInPath: string | undefined;
  exchange: Exchange;
  startedAt: number;
}

export function describeCall(observed: Observed, price: Pricer, mask: (text: string) => string): RelayCall {
  const { exchange, startedAt } = observed;
  const { status, reply, failure, firstByteAt } = exchange;
  const durationMs = Math.round(performance.now() - startedAt);
  const request = parseJSON(observed.requestBody.toString());
  const [requestedModel, answeredModel] = [observed.modelInPath ?? textAt(request, "model"), reply?.model].map(
    (name) => name && safeModelName(mask(name)),
  );

  const answered = reply?.ending === "closed";
  const models = [exchange.deployedModel, answeredModel, requestedModel].filter((name) => name !== undefined);
  const reported: Cost | undefined =
    reply?.reportedCents === undefined ? undefined : { cents: reply.reportedCents, source: "provider" };
  // A refused call is free. One that was begun may be billed, whether or not a count arrived.
  const mayBeBilled = reply !== undefined || failure === undefined;
  return {
    purpose: offersTools(request) && !demandsJSON(request) ? "turn" : "side",
    status,
    answered,
    problem: failure?.problem,
    requestedModel,
    answeredModel,
    tokens: reply?.tokens,
    cost: reported ?? (reply?.tokens && price(models, reply.tokens)),
    partial: mayBeBilled && !(answered && reply.tokens),
    firstByteMs: firstByteAt === undefined ? undefined : Math.round(firstByteAt - startedAt),
    durationMs,
  };
}

function offersTools(request: unknown): boolean {
  const input = at(request, "input");
  const inCodeMode = Array.isArray(input) && input.some((item) => at(item, "type") === "additional_tools");
  return inCodeMode || at(request, "tools", 0) !== undefined || at(request, "toolConfig", "tools", 0) !== undefined;
}

/** Codex offers its tools even when it only asks for a title. */
function demandsJSON(request: unknown): boolean {
  return at(request, "text", "format", "type") === "json_schema";
}

/** Others choose this text, and it ends up in results. */
function safeModelName(name: string): string {
  return /^[\w.:@/+~-]{1,200}$/.test(name) ? name : "unreadable";
}
