import type { BlockOutcome, Outcome } from "./result-schema.ts";

export const BLOCK_OUTCOMES = ["missing_credential", "awaiting_user", "blocked_target"] as const;

export function isBlocked(outcome: Outcome): outcome is BlockOutcome {
  return BLOCK_OUTCOMES.some((block) => block === outcome);
}
