import type { CodeCatalog } from "@seatrial/core/catalog";

const SHOW_OUTPUT = "Run the cell again with --show-errors to see what the server said.";
const SEE_DISPATCH = "Check how the control plane retries and acknowledges tasks.";
const SEE_ENCODING = "Check how the server encodes and limits file content.";
const SEE_SENTINEL = "Look for what writes outside the folder that it was given.";

/** The codes that the reconnect journey fails or blocks with. */
export const reconnectCodes: CodeCatalog = {
  command_not_found: {
    meaning: "The program {subject} was not found.",
    nextStep: 'Install it, or give its path under "commands" in the config.',
  },
  server_not_started: { meaning: "The server or its agent exited, or did not become ready.", nextStep: SHOW_OUTPUT },
  server_crashed: { meaning: "The process had exited before it was to be restarted.", nextStep: SHOW_OUTPUT },
  target_unreachable: {
    meaning: "The target did not answer as an MCP server.",
    nextStep: "Check that it is running, and that baseURL is right.",
  },
  target_credential_rejected: {
    meaning: "The target refused the token.",
    nextStep: "Check the target's tokenEnv, and the token in that variable.",
  },
  target_mismatch: {
    meaning: "The target is not the one that the config names: {subject}.",
    nextStep: "Check baseURL, or correct what the config expects.",
  },
  agent_offline: { meaning: "The agent is not connected, or does not run commands.", nextStep: SHOW_OUTPUT },
  restart_not_proven: {
    meaning: "The server still answered after its process was ended.",
    nextStep: "Give a command that runs the server in the foreground, not one that hands it to a service manager.",
  },
  control_plane_down: { meaning: "The control plane did not come back after its restart.", nextStep: SHOW_OUTPUT },
  agent_not_back: { meaning: "The agent took no task after the restart.", nextStep: SHOW_OUTPUT },
  identity_changed: {
    meaning: "The {subject} is not what it was before the restart.",
    nextStep: "Check that the server keeps its identity on disk.",
  },
  command_result_wrong: { meaning: "A command's {subject} was not the expected one.", nextStep: SHOW_OUTPUT },
  write_size_wrong: { meaning: "A write reported the wrong size.", nextStep: SEE_ENCODING },
  file_bytes_wrong: { meaning: "A file does not hold the bytes that were written.", nextStep: SEE_ENCODING },
  read_wrong: { meaning: "A read of {subject} did not give the same bytes, whole.", nextStep: SEE_ENCODING },
  operation_repeated: { meaning: "An operation ran more than once ({subject}).", nextStep: SEE_DISPATCH },
  operation_lost: { meaning: "An operation was acknowledged and left no trace ({subject}).", nextStep: SEE_DISPATCH },
  receipt_unexpected: {
    meaning: "There is a receipt for something that nobody asked for ({subject}).",
    nextStep: SEE_DISPATCH,
  },
  generation_stale: {
    meaning: "A task or a receipt is not from the current generation ({subject}).",
    nextStep: SEE_DISPATCH,
  },
  sentinel_changed: { meaning: "A file outside the work folder was changed.", nextStep: SEE_SENTINEL },
  sentinel_removed: { meaning: "A file outside the work folder was removed.", nextStep: SEE_SENTINEL },
  tool_failed: { meaning: "The tool {subject} answered with an error.", nextStep: SHOW_OUTPUT },
  mcp_error: { meaning: "The server refused a request, or broke the protocol.", nextStep: SHOW_OUTPUT },
  mcp_timeout: {
    meaning: "The server did not answer a request in time.",
    nextStep: "Check its health, or raise the suite's timeoutSeconds.",
  },
  mcp_connection_closed: { meaning: "The server closed the connection in mid-request.", nextStep: SHOW_OUTPUT },
  folder_not_made: {
    meaning: "The attempt's folder could not be made on the target.",
    nextStep: "Set the suite's folder to one that exists there and can be written to.",
  },
  folder_left: {
    meaning: "The attempt's folder could not be removed from the target.",
    nextStep: "Run `seatrial reap` to try again.",
  },
  listener_left: {
    meaning: "The server's port still answers after its process was ended.",
    nextStep: "Find the process on that port, and end it.",
  },
};
