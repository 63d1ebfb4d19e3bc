import type { CodeCatalog } from "@seatrial/core/catalog";
import { credentialCodes, routeCodes } from "@seatrial/provider/routes";
import { sessionCodes } from "../journey/codes.ts";

export const codes: CodeCatalog = {
  ...sessionCodes,
  command_not_found: {
    meaning: "The program {subject} was not found.",
    nextStep: "Install @qwen-code/qwen-code, or set commands.qwen in the config.",
  },
  server_not_started: {
    meaning: "qwen serve exited, or did not become healthy.",
    nextStep: "Run the cell again with --show-errors to see its output.",
  },
  ...routeCodes,
  ...credentialCodes,
  route_not_chat: {
    meaning: "The route {subject} does not speak Chat Completions.",
    nextStep: "Set suites.qwen.route to chat, api-key or openrouter.",
  },
  provider_stopped: {
    meaning: "The calls to the model were stopped: {subject}.",
    nextStep: "Check the route's model and quota, and the config's budgetCents.",
  },
  managed_not_configured: {
    meaning: "No managed server is configured, and Seatrial cannot start one.",
    nextStep: "Set an attached target and suites.qwen.managed, or select --id 'qwen/serve/*'.",
  },
  signing_key_invalid: {
    meaning: "{subject} is not one line of at least 32 bytes.",
    nextStep: "Set it to the server's signing key.",
  },
  target_credential_rejected: {
    meaning: "The target refused {subject}.",
    nextStep: "Check its value. For signed requests, also check this machine's clock.",
  },
  target_unreachable: {
    meaning: "The target did not answer as the expected kind of server.",
    nextStep: "Check that it is running, that baseURL is right, and that the configured agents exist.",
  },
  target_version_mismatch: {
    meaning: "The target is not the build that the config names: {subject}.",
    nextStep: "Deploy that build, or correct the target's expectedVersion.",
  },
  listing_incomplete: {
    meaning: "The server cut its list of {subject} short, which proves no absence.",
    nextStep: "Look the request up in the server's log.",
  },
  session_not_closed: {
    meaning: "The server did not confirm that a session is closed.",
    nextStep: "Run `seatrial reap` to try again.",
  },
};
