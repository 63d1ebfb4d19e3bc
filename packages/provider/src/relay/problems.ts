/** Why a call failed, or why the relay ended the cell's calls. */
export type RelayProblem =
  | "credential_rejected"
  | "provider_quota"
  | "provider_overloaded"
  | "model_unknown"
  | "stream_cut"
  | "provider_redirected"
  | "provider_unreachable"
  | "provider_reply_invalid"
  | "request_rejected"
  | "provider_error"
  | "budget_spent"
  | "call_limit_reached"
  | "token_limit_reached";

/** Whose fault a problem is, as a result's `failureClass`. The relay's own limits are not the provider's. */
export function failureClassOf(problem: RelayProblem): "provider" | "infrastructure" {
  const ownLimits: RelayProblem[] = ["budget_spent", "call_limit_reached", "token_limit_reached"];
  return ownLimits.includes(problem) ? "infrastructure" : "provider";
}

export interface Failure {
  problem: RelayProblem;
  /** True when no retry can help. */
  final: boolean;
  /** The provider's words, masked. For a terminal only. */
  text: string;
}

// Gemini and xAI answer a bad key with 400. So does a LiteLLM that has no database to look the key up in.
const badKey =
  /no_db_connection|api[ _-]?key.{0,20}(not valid|invalid|expired)|(invalid|incorrect).{0,10}api[ _-]?key|authentication[ _](failed|error)|(security|bearer|access) token.{0,40}(invalid|expired)/i;
const unknownModel =
  /model_not_found|(unknown|invalid|unsupported|no such|not a valid) model|model\b[^"]{0,120}(not found|not exist|not available|is invalid)|"model: |models\/\S+ is not found/i;
// A spending limit is a 400 at Anthropic, and a 403 at xAI and OpenRouter.
const noCredit =
  /insufficient[_ ](quota|credits)|credit balance|budget[_ ](has been )?exceeded|specified .{0,12}usage limits|spend(ing)?[_ ]limit|\bkey limit exceeded/i;
const longestWaitSeconds = 60;

export function describeErrorStatus(status: number, text: string, retryAfter: string | undefined): Failure {
  const failure = (problem: RelayProblem, final: boolean): Failure => ({ problem, final, text: `${status} ${text}` });
  const isLongWait = Number(retryAfter) > longestWaitSeconds;
  if (status === 401) return failure("credential_rejected", true);
  if (status < 400) return failure("provider_redirected", true);
  if (status === 402 || noCredit.test(text)) return failure("provider_quota", true);
  if (status === 429) return failure("provider_quota", isLongWait);
  if (status === 503 || status === 529) return failure("provider_overloaded", isLongWait);
  if (status >= 500 || status === 408) return failure("provider_error", false);
  if (unknownModel.test(text)) return failure("model_unknown", true);
  if (status === 403 || badKey.test(text)) return failure("credential_rejected", true);
  return failure("request_rejected", false);
}

/** An error event in a stream that began with status 200. */
export function describeErrorEvent(text: string): Failure {
  if (badKey.test(text)) return { problem: "credential_rejected", final: true, text };
  if (noCredit.test(text)) return { problem: "provider_quota", final: true, text };
  if (/rate.?limit|throttl|resource_exhausted|\b429\b/i.test(text))
    return { problem: "provider_quota", final: false, text };
  return { problem: /overload|unavailable/i.test(text) ? "provider_overloaded" : "provider_error", final: false, text };
}
