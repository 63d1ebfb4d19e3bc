import type { CodeCatalog } from "@seatrial/core";

const NEWER_BUILD = "Run the cell against a newer build, or leave it out of the config's required cells.";
const SHOW_ERRORS = "Run the cell again with --show-errors to see the message.";

export const PAPERCLIP_CODES: CodeCatalog = {
  paperclip_not_installed: {
    meaning: "paperclipai was not found.",
    nextStep: "Install it and put it on PATH, or name it under commands.paperclipai in the config.",
  },
  paperclip_did_not_start: {
    meaning: "The managed Paperclip server exited, or was not ready within three minutes.",
    nextStep: `It needs Node 24.11 or newer, and \`npm rebuild\` after an install with --ignore-scripts. Under root it runs as the user nobody, who must be able to read it and Node. ${SHOW_ERRORS}`,
  },
  connections_not_offered: { meaning: "This Paperclip has no managed connections.", nextStep: NEWER_BUILD },
  gateway_not_offered: { meaning: "This Paperclip cannot connect to a {subject} gateway.", nextStep: NEWER_BUILD },
  bedrock_not_offered: { meaning: "This Paperclip cannot connect to Bedrock.", nextStep: NEWER_BUILD },
  openrouter_not_offered: { meaning: "This Paperclip has no OpenRouter route for {subject}.", nextStep: NEWER_BUILD },
  gemini_not_offered: { meaning: "This Paperclip has no managed connection for Gemini.", nextStep: NEWER_BUILD },
  hermes_not_offered: { meaning: "This Paperclip has no managed connection for Hermes.", nextStep: NEWER_BUILD },
  native_grok_not_offered: { meaning: "This Paperclip's native runner cannot run Grok.", nextStep: NEWER_BUILD },
  adapter_not_offered: {
    meaning: "The adapter {subject} is absent or disabled on the target.",
    nextStep: "Enable it in Paperclip's instance settings.",
  },
  native_runner_off: {
    meaning: "The target's native runner is switched off.",
    nextStep: "Switch it on in Paperclip's experimental settings.",
  },
  native_runner_unusable: {
    meaning:
      "paperclip-runnerd is missing, or does not start on the target's machine. The one from npm needs glibc 2.39.",
    nextStep:
      'Name one that runs: under commands["paperclip-runnerd"] in the config, or in an attached server\'s PAPERCLIP_RUNNER_BINARY.',
  },
  agent_cli_missing: {
    meaning: "The {subject} command was not found where the agent would run.",
    nextStep: "Install it there. For a managed target, put it on PATH or name it under commands.{subject}.",
  },
  provider_key_rejected: {
    meaning: "Paperclip checked the key, and the provider rejected it.",
    nextStep: "Put a working key in the route's variable.",
  },
  provider_key_not_verified: {
    meaning: "Paperclip could not get the provider to confirm the key ({subject}).",
    nextStep: "Check that the server can reach the provider, and that the account is in good standing.",
  },
  connection_refused: { meaning: "Paperclip refused to save the connection.", nextStep: SHOW_ERRORS },
  sign_in_not_begun: {
    meaning: "The page began no sign-in for the subscription.",
    nextStep: "Check that the target offers a sign-in for this agent and environment.",
  },
  host_already_signed_in: {
    meaning: "Paperclip would take the Claude login that its machine already has, which tests no sign-in.",
    nextStep: "Run `claude auth logout` as the server's user, or use a server in authenticated mode.",
  },
  page_not_as_expected: {
    meaning: "Paperclip's page did not offer what it takes to {subject}.",
    nextStep: `This build's pages may differ from those that Seatrial knows. ${SHOW_ERRORS}`,
  },
  credential_left_on_disk: {
    meaning: "A credential was still readable in the server's data after its connection was revoked.",
    nextStep: "A managed server's data is deleted. On any other server, rotate the key at the provider.",
  },
  file_not_scanned: {
    meaning: "A file in the server's data was too large or could not be read, so it may hold a credential.",
    nextStep: "Nothing: a managed server's data is deleted.",
  },
};
