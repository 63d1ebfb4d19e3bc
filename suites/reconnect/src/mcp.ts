import { defineSuite, type SuiteContext, UsageError } from "@seatrial/core/catalog";
import { reconnectCodes } from "./journey/codes.ts";
import { attachedGaps, reconnectCheckpoints, runReconnectJourney } from "./journey/journey.ts";
import { verifyTarget } from "./journey/reach.ts";
import { openMcp } from "./mcp/driver.ts";
import { guestFolder, guestSession } from "./mcp/guest.ts";
import { type Options, optionsSchema } from "./mcp/options.ts";
import { commandOf, server } from "./mcp/server.ts";
import { attachmentOf } from "./options.ts";

export default defineSuite({
  id: "mcp",
  description: "An MCP server works again after a restart, with nothing lost or repeated",
  options: optionsSchema,
  matrix: (context) => ({ transport: [attachmentOf(context) ? "http" : context.options.transport] }),
  gaps: (context) => ({
    ...(attachmentOf(context) ? attachedGaps : { "agent-restart": "A plain MCP server has no separate agent." }),
    ...(!context.options.tools.exec && {
      commands:
        "suites.mcp.tools.exec is not mapped. No command is run, so an operation that ran twice would not show.",
    }),
  }),
  checkpoints: (_axes, context) => reconnectCheckpoints(attachmentOf(context) ? [] : ["control_plane"]),
  fixtures: [server, guestSession, guestFolder],
  codes: {
    ...reconnectCodes,
    tool_not_offered: {
      meaning: "The server has no tool named {subject}.",
      nextStep: "Map its tools in suites.mcp.tools. --show-errors lists those that it has.",
    },
    tool_result_missing: {
      meaning: "The structured result has no text for {subject}.",
      nextStep: "Correct that tool's result in suites.mcp.tools, or leave it out to use the reply's text.",
    },
  },
  rehearsable: true,
  requires(_axes, context) {
    const { options, config } = context;
    const target = attachmentOf(context);
    if (target) return { secrets: target.tokenEnv === undefined ? [] : [target.tokenEnv] };
    return { commands: [commandOf(options, config.folder)], secrets: options.secrets };
  },
  checkConfig(context) {
    const problem = attachmentOf(context) ? guestProblem(context) : launchProblem(context);
    if (problem !== undefined) throw new UsageError(problem);
  },
  run: (cell) => runReconnectJourney(cell, () => openMcp(cell)),
  async checkTarget(cell) {
    if (attachmentOf(cell)) await verifyTarget(cell, await openMcp(cell));
  },
});

function guestProblem({ options: { folder, folderIsLocal, tools } }: SuiteContext<Options>): string | undefined {
  if (folder === undefined) return "An attached MCP server needs suites.mcp.folder: a folder in which it may write.";
  if (folderIsLocal || tools.exec || (tools.makeFolder && tools.removeFolder)) return undefined;
  return (
    "The mcp suite could not remove what it writes on the attached server. In suites.mcp, set folderIsLocal if " +
    "the folder is on this machine, or map tools.exec, or both tools.makeFolder and tools.removeFolder."
  );
}

function launchProblem({ options: { transport, args, env } }: SuiteContext<Options>): string | undefined {
  const namesPort = JSON.stringify([args, env]).includes("{port}");
  if (namesPort === (transport === "http")) return undefined;
  return namesPort
    ? 'suites.mcp uses {port}, which a server over stdio does not have. Set "transport": "http".'
    : "A server over HTTP must be told its port. Put {port} in suites.mcp.args or suites.mcp.env.";
}
