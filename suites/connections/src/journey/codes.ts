import type { CodeCatalog } from "@seatrial/core";
import { routeCodes } from "@seatrial/provider/routes";

const PLATFORM_FAULT = "This is a fault of the platform. Look at its log for this attempt's tag.";
const LOOK_AT_IT = 'Run the cell again with "retainCompany": true on an attached target, and look at it there.';
const REMOVE_OR_REAP = "Remove it on the platform, or run `seatrial reap` once the platform works again.";

export const JOURNEY_CODES: CodeCatalog = {
  target_unreachable: {
    meaning: "The attached target did not answer.",
    nextStep: "Start it, or correct target.baseURL.",
  },
  target_unrecognised: {
    meaning: "What answers at target.baseURL is not this platform.",
    nextStep: "Correct target.baseURL. A redirect is never followed.",
  },
  target_revision_mismatch: {
    meaning: "The target does not report the revision {subject}.",
    nextStep: "Deploy that revision, or set target.expectedCommit to the one in the result.",
  },
  target_version_mismatch: {
    meaning: "The target does not report the version {subject}.",
    nextStep: "Deploy that version, or set target.expectedVersion to the one in the result.",
  },
  target_deployment_mismatch: {
    meaning: "The target's deployment mode is not {subject}.",
    nextStep: "Correct target.deploymentMode or target.baseURL.",
  },
  target_identity_needs_login: {
    meaning: "The target tells its build only after a login, so it is not verified yet.",
    nextStep: "Run `seatrial login`, which verifies it.",
  },
  target_token_not_configured: {
    meaning: "The target wants a token, and the config names none.",
    nextStep: "Put the token in a variable, and name that in target.tokenEnv.",
  },
  target_token_rejected: {
    meaning: "The target refused the token in {subject}.",
    nextStep: "Set {subject} to the target's current token.",
  },
  login_needs_attached_target: {
    meaning: "A managed target is new on each run, so there is nothing to log in to.",
    nextStep: 'Set "target" in the config to an attached one.',
  },
  remote_environment_in_rehearsal: {
    meaning: "The {subject} environment could cost money, even with a scripted model.",
    nextStep: "Run this cell without --rehearse.",
  },
  environment_missing: {
    meaning: "The target has no {subject} environment that is ready, or none with the configured id.",
    nextStep: "Set one up on the target, or correct target.environmentId.",
  },
  company_not_found: {
    meaning: "The company {subject} is missing or archived.",
    nextStep: "Correct target.companyId, or leave it out.",
  },
  company_not_for_qa: {
    meaning: 'The name of the company {subject} does not start with "Connection QA".',
    nextStep: "Supply a company that is kept for these tests, or leave target.companyId out.",
  },
  company_in_use: {
    meaning: "The company {subject} has an active agent or a usable connection.",
    nextStep: "Wait for the other campaign, run `seatrial reap`, or pause the agent and revoke the connection.",
  },
  ...routeCodes,
  route_headers_unsupported: {
    meaning: "The route has headers, and a connection cannot carry them.",
    nextStep: "Leave headers out of this route, or test it with the agents suite.",
  },
  page_left_target: {
    meaning: "The form for the key was at another origin, so the key was not entered.",
    nextStep: "Set target.baseURL to the origin that serves the pages.",
  },
  connection_not_saved: {
    meaning: "The platform does not list the connection that it said it saved.",
    nextStep: PLATFORM_FAULT,
  },
  connection_not_new: {
    meaning: "The platform answered with a connection that was there before.",
    nextStep: PLATFORM_FAULT,
  },
  connection_duplicated: { meaning: "Saving once made more than one connection.", nextStep: PLATFORM_FAULT },
  connection_mismatch: {
    meaning: "The saved connection's {subject} is not the selected one.",
    nextStep: PLATFORM_FAULT,
  },
  connection_lost_on_reload: { meaning: "The connection was gone after a reload.", nextStep: PLATFORM_FAULT },
  agent_not_saved: { meaning: "The wizard saved no agent.", nextStep: PLATFORM_FAULT },
  agent_mismatch: { meaning: "The saved agent's {subject} is not the selected one.", nextStep: PLATFORM_FAULT },
  setup_probe_failed: {
    meaning: "The platform's own environment test failed ({subject}).",
    nextStep: "Check the route's key, model and address, and the agent's installation on the target.",
  },
  turn_timed_out: {
    meaning: "The turn's runs did not end within turnTimeoutMs.",
    nextStep: "Look at the runs in the result, or raise turnTimeoutMs.",
  },
  run_limit_exceeded: {
    meaning: "The task needed more runs than maxRuns allows.",
    nextStep: "Find why the platform adds runs, or raise maxRuns. A cell needs at least 2.",
  },
  budget_exceeded: {
    meaning: "The runs used up budgetCents.",
    nextStep: "Choose a cheaper model, or raise budgetCents.",
  },
  run_failed: {
    meaning: "No run of the turn succeeded ({subject}).",
    nextStep: `See the result's diagnostics. ${LOOK_AT_IT}`,
  },
  run_cancelled: {
    meaning: "The turn's runs were cancelled, and a cancelled run never counts.",
    nextStep: "Find what cancels runs on the platform.",
  },
  provider_quota: {
    meaning: "The provider refused the run for its quota or its rate limit.",
    nextStep: "Check the account's limits, then run the cell again.",
  },
  provider_overloaded: { meaning: "The provider was overloaded.", nextStep: "Run the cell again later." },
  run_attribution_mismatch: { meaning: "A stored run's {subject} is not the selected one.", nextStep: PLATFORM_FAULT },
  artifact_missing: { meaning: "No successful run attached {subject}.", nextStep: LOOK_AT_IT },
  artifact_rejected: {
    meaning: "The oracle rejected {subject}.",
    nextStep: "Run the cell again with --show-errors to see which values are wrong.",
  },
  upload_attribution_mismatch: {
    meaning: "The attachment is not on record as that agent's, from that run.",
    nextStep: PLATFORM_FAULT,
  },
  tool_receipt_missing: { meaning: "The run has no finished tool call on record.", nextStep: LOOK_AT_IT },
  run_log_missing: { meaning: "The run's log could not be read, so no tool call is proven.", nextStep: PLATFORM_FAULT },
  attachment_not_shown: { meaning: "The reloaded task page has no link to {subject}.", nextStep: PLATFORM_FAULT },
  attachment_not_downloadable: {
    meaning: "The page's link to {subject} did not give the same bytes from the target.",
    nextStep: PLATFORM_FAULT,
  },
  data_not_scanned: {
    meaning:
      "The attempt was cleaned up from its journal, so the managed server's data was not scanned for credentials.",
    nextStep: "The data is deleted. To learn what the server keeps, run the cell again.",
  },
  sign_in_not_cancelled: {
    meaning: "The provider sign-in is still open after it was cancelled.",
    nextStep: REMOVE_OR_REAP,
  },
  agent_not_paused: { meaning: "The agent is still active after it was paused.", nextStep: REMOVE_OR_REAP },
  run_not_cancelled: {
    meaning: "A run is still active after it was cancelled, and may be spending.",
    nextStep: REMOVE_OR_REAP,
  },
  connection_not_revoked: {
    meaning: "The connection is still usable after it was revoked.",
    nextStep: `Rotate the key at the provider. ${REMOVE_OR_REAP}`,
  },
  connection_owner_unknown: {
    meaning: "The supplied company has a usable connection that may be this attempt's.",
    nextStep: "Revoke it on the platform if it is, then run `seatrial reap`.",
  },
  company_not_archived: { meaning: "The company is still open after it was archived.", nextStep: REMOVE_OR_REAP },
  agent_not_deleted: { meaning: "The agent is still there after it was deleted.", nextStep: REMOVE_OR_REAP },
  managed_target_not_removed: {
    meaning: "This lives in a managed target that could not be proven gone.",
    nextStep: "Run `seatrial reap` to try again.",
  },
  cleanup_needs_login: {
    meaning: "The cleanup needs a login, and the browser profile has none.",
    nextStep: "Run `seatrial login` with the same config, then `seatrial reap`.",
  },
  cleanup_lost_its_login: {
    meaning: "The cleanup needs a login, and the temporary browser took it along.",
    nextStep:
      "Remove what bears the attempt's tag on the platform, then run `seatrial reap --forget` with this run's id. Next time, set browser.profileDir or target.tokenEnv.",
  },
};
