import { defineSuite, UsageError } from "@seatrial/core/catalog";
import { reconnectCodes } from "./journey/codes.ts";
import { attachedGaps, reconnectCheckpoints, runReconnectJourney } from "./journey/journey.ts";
import { verifyTarget } from "./journey/reach.ts";
import { openNezha } from "./nezha/driver.ts";
import { guestFolder } from "./nezha/guest.ts";
import { optionsSchema, tokenEnvOf } from "./nezha/options.ts";
import { token } from "./nezha/token.ts";
import { attachmentOf } from "./options.ts";

export default defineSuite({
  id: "nezha",
  description: "nezha's dashboard and agent work again after each is restarted, with nothing lost or repeated",
  options: optionsSchema,
  matrix: { journey: ["reconnect"] },
  gaps: (context) => (attachmentOf(context) ? attachedGaps : {}),
  checkpoints: (_axes, context) => reconnectCheckpoints(attachmentOf(context) ? [] : ["control_plane", "agent"]),
  fixtures: [token, guestFolder],
  codes: {
    ...reconnectCodes,
    mcp_disabled: { meaning: "The dashboard has MCP switched off.", nextStep: "Set enable_mcp: true in its config." },
    server_not_listed: {
      meaning: "The token can see no server with the id {subject}.",
      nextStep: "Correct suites.nezha.serverId, or let the token reach that server.",
    },
  },
  rehearsable: true,
  requires(_axes, context) {
    const target = attachmentOf(context);
    return target ? { secrets: [tokenEnvOf(target)] } : { commands: ["nezha-dashboard", "nezha-agent"] };
  },
  locks(_axes, context) {
    // The rate limit is the token's.
    const target = attachmentOf(context);
    return target ? [`account:${tokenEnvOf(target)}`] : [];
  },
  checkConfig(context) {
    if (attachmentOf(context) && context.options.serverId === undefined) {
      throw new UsageError(
        "An attached nezha needs suites.nezha.serverId: the id of the one server on which the suite may run commands.",
      );
    }
  },
  run: (cell) => runReconnectJourney(cell, () => openNezha(cell)),
  async checkTarget(cell) {
    if (attachmentOf(cell)) await verifyTarget(cell, await openNezha(cell));
  },
});
