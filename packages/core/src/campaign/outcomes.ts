import type { BlockOutcome, Outcome } from "./result-schema.ts";

export const BLOCK_OUTCOMES = ["missing_credential", "awaiting_user", "blocked_target"] as const;
export const FAILURE_CLASSES = ["product", "provider", "infrastructure", "secret_leak", "cleanup_failure"] as const;
export const WAIT_KINDS = ["target_login", "provider_sign_in"] as const;

export function isBlocked(outcome: Outcome): outcome is BlockOutcome {
  return BLOCK_OUTCOMES.some((block) => block === outcome);
}
