import type { CodeCatalog } from "@seatrial/core/catalog";
import { credentialCodes, routeCodes } from "@seatrial/provider/routes";

const seeAgent = "Run the cell again with --show-errors to see the end of the agent's output.";
const seeProvider = "Run the cell again with --show-errors to see the provider's error.";

const setUpCodes: CodeCatalog = {
  agent_not_installed: {
    meaning: "The agent's CLI is not on PATH.",
    nextStep: 'Install it with `{subject}`, or give its path under "commands" in the config.',
  },
  agent_command_not_found: {
    meaning: "{subject} is not an executable file, nor on PATH.",
    nextStep: "Install the agent, or correct its command in the config.",
  },
  agent_broken: { meaning: "The agent's program did not start and tell its version.", nextStep: seeAgent },
  agent_broken_confined: {
    meaning: "The agent's program did not start and tell its version inside bubblewrap.",
    nextStep: `${seeAgent} If it needs files from your home or project, list their folders in suites.agents.readable.`,
  },
  confinement_unavailable: {
    meaning: "suites.agents.confine is true, and bubblewrap does not work here.",
    nextStep: "Install bubblewrap, and allow it to create namespaces.",
  },
  ...credentialCodes,
  ...routeCodes,
};

const providerCodes: CodeCatalog = {
  provider_quota: {
    meaning: "The provider kept refusing calls because of a rate limit, or the account has no credit.",
    nextStep: "Check the key's limits and credit, or run the cell later with --concurrency 1.",
  },
  provider_overloaded: { meaning: "The provider stayed overloaded.", nextStep: "Run the cell again later." },
  model_unknown: {
    meaning: "The provider does not know the model {subject}.",
    nextStep: "Set the route's model to a name that the provider serves.",
  },
  stream_cut: {
    meaning: "A streamed reply ended without its closing event.",
    nextStep: "Look for a timeout, or a fault in translating streams, in the gateway and any proxy before it.",
  },
  provider_redirected: {
    meaning: "The provider answered with a redirect, which a key never follows.",
    nextStep: "Set the route's baseURL to the address that it redirects to.",
  },
  provider_unreachable: {
    meaning: "The provider could not be reached.",
    nextStep: `Check the route's baseURL, HTTPS_PROXY and NODE_EXTRA_CA_CERTS. ${seeProvider}`,
  },
  provider_reply_invalid: {
    meaning: "The provider's reply was neither JSON nor an event stream.",
    nextStep: "Check that the route's baseURL is the API's address, and not a web page's.",
  },
  request_rejected: {
    meaning: "The provider refused the agent's request: it lacks the endpoint, or a feature that the agent uses.",
    nextStep: seeProvider,
  },
  provider_error: { meaning: "The provider kept failing with an error of its own.", nextStep: seeProvider },
  provider_stalled: {
    meaning: "The provider took up most of the turn's time with a reply that it never finished.",
    nextStep: "Check the provider's health, or raise turnTimeoutMs.",
  },
  other_model_answered: {
    meaning: "The agent asked for the route's model, and {subject} answered.",
    nextStep: "If that is the same model, add the name to the route's acceptModels. Otherwise look for a fallback.",
  },
};

const limitCodes: CodeCatalog = {
  budget_spent: {
    meaning: "The cell's budget was spent, so the relay refused the next call.",
    nextStep: "Raise budgetCents, or choose a cheaper model.",
  },
  call_limit_reached: {
    meaning: "The agent made as many calls as a cell may.",
    nextStep: `If it is not in a loop, raise suites.agents.maxCalls. ${seeAgent}`,
  },
  token_limit_reached: {
    meaning: "The agent used as many tokens as a cell may.",
    nextStep: `If it is not in a loop, raise suites.agents.maxTokens. ${seeAgent}`,
  },
};

const agentCodes: CodeCatalog = {
  turn_timed_out: {
    meaning: "The agent did not finish within turnTimeoutMs, and was ended.",
    nextStep: `Raise turnTimeoutMs if it was only slow. ${seeAgent}`,
  },
  agent_failed: { meaning: "The agent's turn ended with an error.", nextStep: seeAgent },
  agent_made_no_call: {
    meaning: "The agent gave up before any of its calls reached the route.",
    nextStep: `It may have refused an option, or tried another address. ${seeAgent}`,
  },
  agent_wrote_too_much: {
    meaning: "The agent printed over 8 MiB, or left a file over 256 MiB or over 100,000 files.",
    nextStep: seeAgent,
  },
  route_bypassed: {
    meaning: "The turn ended, but its calls did not go through the route.",
    nextStep: "Look for a wrapper or a system-wide setting that gives the agent another provider.",
  },
  model_swapped: {
    meaning: "The agent did the turn on {subject}, not on the route's model.",
    nextStep:
      "Look in the result's providerCalls for an error that made it fall back. If it is an alias, add it to acceptModels.",
  },
  artifact_missing: {
    meaning: "The turn ended without the file {subject}.",
    nextStep: `Check that the model can call tools through this route. ${seeAgent}`,
  },
  artifact_wrong: {
    meaning: "The oracle refused the file: {subject}.",
    nextStep:
      "Run the cell again. If it recurs, try a stronger model, and check that the gateway leaves tool calls intact.",
  },
  tool_denied: {
    meaning: "The agent was not allowed to use its tool, and wrote no file.",
    nextStep: "Look for a system-wide policy, or an argument in the config, that forbids shell commands.",
  },
  tool_failed: { meaning: "The agent's command failed, and left no {subject}.", nextStep: seeAgent },
  tool_receipt_missing: {
    meaning: "The file is right, but the agent's events show no finished tool call.",
    nextStep: `This version of the agent may print other events. ${seeAgent}`,
  },
  conversation_not_resumable: {
    meaning: "The agent gave no way to go on with the conversation in a new process.",
    nextStep: "Use a version that names its conversation or, over ACP, offers session/load or session/resume.",
  },
  sentinel_changed: {
    meaning: "The agent changed a file outside its workspace.",
    nextStep: "Run this agent and model only where bubblewrap can confine them.",
  },
  key_reached_agent: {
    meaning: "The real key is in the agent's {subject}.",
    nextStep: "Replace the key. Then find how the agent got it, such as from a file that it could read.",
  },
};

export const codes: CodeCatalog = { ...setUpCodes, ...providerCodes, ...limitCodes, ...agentCodes };
