/** The faults of the managed server's double: the scenario that must catch each, and with which code. */
export const FAULTS = {
  "accepts-tampered": ["auth", "tampered_request_not_refused"],
  "shows-other-tenant": ["isolation", "tenant_isolation_broken"],
  "shows-other-actor": ["isolation", "actor_isolation_broken"],
  "second-session": ["replay", "replay_made_duplicate"],
  "acts-early": ["allow", "effect_before_approval"],
  "acts-when-denied": ["deny", "effect_after_denial"],
  "doubles-effect": ["allow", "effect_repeated"],
  "doubles-terminal": ["cancel", "terminal_event_repeated"],
  "resume-skips": ["resume", "resume_skipped_event"],
  "resume-repeats": ["resume", "resume_repeated_event"],
  "replays-after-cancel": ["cancel", "effect_replayed_after_cancel"],
  "endless-stream": ["resume", "stream_never_ended"],
  "oversized-reply": ["files", "http_too_large"],
  "accepts-unsigned": ["auth", "unsigned_request_not_refused"],
  "hides-items": ["isolation", "owner_not_served"],
  "answers-403": ["isolation", "foreign_request_not_404"],
  "lets-colleague-decide": ["isolation", "actor_isolation_broken"],
  "takes-foreign-decision": ["isolation", "foreign_decision_taken"],
  "unmarked-replay": ["replay", "replay_marked_wrongly"],
  "second-decision": ["replay", "replay_made_duplicate"],
  "shares-session": ["replay", "sessions_not_distinct"],
  "adds-line-break": ["files", "file_bytes_wrong"],
  "unrecorded-read": ["files", "tool_completion_missing"],
  "asks-for-other-file": ["files", "permission_request_differs"],
  forgets: ["history", "history_lost"],
  "recalls-by-tool": ["history", "history_needed_tool"],
  "never-asks": ["allow", "permission_not_requested"],
  "asks-twice": ["allow", "permission_request_extra"],
  "other-command": ["allow", "permission_request_differs"],
  "in-background": ["allow", "permission_request_differs"],
  "cut-preview": ["allow", "permission_request_truncated"],
  "loses-effect": ["allow", "effect_missing"],
  "fails-turn": ["allow", "turn_failed"],
  "fails-decision": ["allow", "decision_not_completed"],
  "foreign-event": ["allow", "event_from_other_session"],
  "cut-listing": ["deny", "listing_incomplete"],
  "closes-stream": ["resume", "stream_ended_early"],
  "completes-when-cancelled": ["cancel", "turn_not_cancelled"],
  "keeps-running": ["cancel", "command_survived_cancel"],
  "fails-close": ["deny", "session_not_closed"],
  "locks-out": ["auth", "signed_request_not_served"],
  "cancels-itself": ["allow", "turn_not_completed"],
  "lets-command-finish": ["cancel", "command_survived_cancel"],
  stalls: ["allow", "turn_timed_out"],
  "never-starts": ["cancel", "command_not_started"],
} as const;

/** These wait for a deadline, so they get a short one, which no other cell should have to meet. */
export const SLOW_FAULTS: readonly string[] = ["stalls", "never-starts", "endless-stream"];

export type Fault = keyof typeof FAULTS;

/** A tenant is named after its fault, so that one double can serve every test. */
export function faultOf(tenantId: string): Fault {
  return tenantId.split(":")[0] as Fault;
}

export function actorsWith(fault: Fault | "sound"): object[] {
  return ["a", "b"].flatMap((tenant) =>
    ["one", "two"].map((actorId) => ({
      tenantId: `${fault}:${tenant}`,
      actorId,
      filesAgentId: "files",
      shellAgentId: "shell",
    })),
  );
}
