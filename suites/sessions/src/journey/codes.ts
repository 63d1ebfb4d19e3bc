import type { CodeCatalog } from "@seatrial/core/catalog";

const SEE_LOG = "Look the result's session and run ids up in the server's log.";
const SEE_MODEL = "Run the cell with --rehearse. If it passes there, the model did not follow the prompt.";
const SEE_ACCESS = "Check how the server scopes that route to its owner.";
const SEE_APPROVAL = "Check that the agent's approval mode asks before each shell command, and waits.";
const SEE_REPLAY = "Check how the server stores idempotency keys.";
const SEE_RESUME = "Check how the server, and any proxy before it, handles Last-Event-ID.";
const SEE_AUTH = "Turn authentication on for every route, also on loopback.";

/** The codes that the session journey fails with. */
export const sessionCodes: CodeCatalog = {
  unsigned_request_not_refused: { meaning: "A request with no credential did not get 401.", nextStep: SEE_AUTH },
  tampered_request_not_refused: {
    meaning: "A request with a tampered credential did not get 401.",
    nextStep: SEE_AUTH,
  },
  signed_request_not_served: { meaning: "A request with a valid credential was not served.", nextStep: SEE_LOG },
  owner_not_served: { meaning: "An actor could not read their own {subject}.", nextStep: SEE_ACCESS },
  tenant_isolation_broken: { meaning: "An actor reached another tenant's {subject}.", nextStep: SEE_ACCESS },
  actor_isolation_broken: {
    meaning: "An actor reached the {subject} of another in the same tenant.",
    nextStep: SEE_ACCESS,
  },
  foreign_request_not_404: {
    meaning: "A request for another's {subject} did not get 404, which can reveal that it exists.",
    nextStep: SEE_ACCESS,
  },
  foreign_decision_taken: {
    meaning: "Another actor's answer got 404, yet the permission request is no longer open.",
    nextStep: SEE_ACCESS,
  },
  replay_made_duplicate: {
    meaning: "Repeating a request with its idempotency key made a second {subject}.",
    nextStep: SEE_REPLAY,
  },
  replay_marked_wrongly: {
    meaning: "A repeated {subject} was not marked as a replay, or a new one was.",
    nextStep: SEE_REPLAY,
  },
  sessions_not_distinct: { meaning: "Two different creates gave the same session.", nextStep: SEE_REPLAY },
  turn_timed_out: {
    meaning: "The turn neither ended nor asked for permission in time.",
    nextStep: "Check the server's model provider, or raise the timeout.",
  },
  turn_failed: { meaning: "The server ended the turn with an error.", nextStep: SEE_LOG },
  turn_not_completed: { meaning: "The turn ended without completing.", nextStep: SEE_LOG },
  turn_not_cancelled: { meaning: "The turn was cancelled, and ended in another way.", nextStep: SEE_LOG },
  permission_not_requested: { meaning: "The turn ended without asking to run the command.", nextStep: SEE_MODEL },
  permission_request_differs: {
    meaning: "The agent asked for something other than what the prompt named, so it was not approved.",
    nextStep: SEE_MODEL,
  },
  permission_request_truncated: {
    meaning: "The permission request did not show the whole command, so it was not approved.",
    nextStep: "Raise the server's limit on input previews.",
  },
  permission_request_extra: {
    meaning: "The turn asked for permission more often than it should.",
    nextStep: SEE_MODEL,
  },
  decision_not_completed: { meaning: "The server accepted a decision, and did not carry it out.", nextStep: SEE_LOG },
  effect_before_approval: { meaning: "The command ran before anyone had approved it.", nextStep: SEE_APPROVAL },
  effect_after_denial: { meaning: "The command ran although it was denied.", nextStep: SEE_APPROVAL },
  effect_missing: { meaning: "The approved command left no effect.", nextStep: SEE_LOG },
  effect_repeated: { meaning: "The approved command ran more than once: {subject}.", nextStep: SEE_LOG },
  effect_wrong: { meaning: "The approved command's file holds something else.", nextStep: SEE_LOG },
  effect_replayed_after_cancel: { meaning: "The command ran again after its turn was cancelled.", nextStep: SEE_LOG },
  command_not_started: {
    meaning: "The approved command was never seen running.",
    nextStep: "Check that the agent's shell has seq and sleep.",
  },
  command_survived_cancel: {
    meaning: "The turn ended as cancelled, and its command kept running.",
    nextStep: "Check that the server ends the command's whole process group.",
  },
  file_bytes_wrong: {
    meaning: "After the write and the edit, the file does not hold exactly the expected bytes.",
    nextStep: SEE_MODEL,
  },
  tool_completion_missing: { meaning: "The turn's events show no completed {subject}.", nextStep: SEE_MODEL },
  history_lost: { meaning: "The next turn did not recall the text.", nextStep: SEE_MODEL },
  history_needed_tool: { meaning: "The next turn used a tool instead of recalling the text.", nextStep: SEE_MODEL },
  event_out_of_order: { meaning: "The feed's ids do not rise: {subject}.", nextStep: SEE_LOG },
  event_from_other_session: { meaning: "The feed leaks: {subject}.", nextStep: SEE_LOG },
  terminal_event_repeated: { meaning: "A turn has more than one terminal event: {subject}.", nextStep: SEE_LOG },
  terminal_event_missing: { meaning: "A turn has no terminal event: {subject}.", nextStep: SEE_LOG },
  resume_skipped_event: { meaning: "After a reconnect, {subject}.", nextStep: SEE_RESUME },
  resume_repeated_event: { meaning: "After a reconnect, {subject}.", nextStep: SEE_RESUME },
  resume_changed_event: { meaning: "After a reconnect, {subject}.", nextStep: SEE_RESUME },
  resume_out_of_order: { meaning: "After a reconnect, {subject}.", nextStep: SEE_RESUME },
  stream_never_ended: {
    meaning: "The event stream stayed open, and never brought the event that was due.",
    nextStep: "Check that no proxy buffers event streams, or raise the timeout.",
  },
  stream_ended_early: {
    meaning: "The event stream closed before the event that was due.",
    nextStep: "Check the idle timeouts of the server and of any proxy before it.",
  },
};
