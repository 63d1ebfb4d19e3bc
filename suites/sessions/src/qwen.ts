import { defineSuite, type Requirements, type SuiteContext } from "@seatrial/core/catalog";
import {
  runSessionJourney,
  type SessionScenario,
  sessionCheckpoints,
  sessionGaps,
  sessionScenarios,
} from "./journey/journey.ts";
import { codes } from "./qwen/codes.ts";
import { connectManaged } from "./qwen/managed/driver.ts";
import { managedSession, managedWorkspace } from "./qwen/managed/fixtures.ts";
import { attachmentOf, type Options, optionsSchema, type Server } from "./qwen/options.ts";
import { connectServe } from "./qwen/serve/driver.ts";
import { remoteFiles, workFolder } from "./qwen/serve/files.ts";
import { routeRequirements } from "./qwen/serve/route.ts";
import { attachedSession, liveSession, scriptedSession } from "./qwen/serve/session-fixtures.ts";

const NOT_OFFERED_BY_SERVE: Partial<Record<SessionScenario, string>> = {
  isolation: "qwen serve has no tenants or actors: whoever holds its token sees every session.",
  replay: "qwen serve ignores idempotency keys.",
};

interface Axes {
  server: Server;
  scenario: SessionScenario;
}

export default defineSuite({
  id: "qwen",
  description: "Qwen Code's servers keep their promises about identity, replay, approval and cancellation",
  options: optionsSchema,
  matrix: { server: ["serve", "managed"], scenario: sessionScenarios },
  unsupported: ({ server, scenario }) => (server === "serve" ? NOT_OFFERED_BY_SERVE[scenario] : undefined),
  gaps: sessionGaps,
  checkpoints: ({ scenario }) => sessionCheckpoints(scenario),
  fixtures: [scriptedSession, liveSession, attachedSession, workFolder, remoteFiles, managedWorkspace, managedSession],
  codes,
  paid: true,
  rehearsable: true,
  concurrency: 4,
  requires: requirementsOf,
  locks(axes, context) {
    // A live cell starts a server of its own, which takes about a gigabyte.
    const startsOwnServer = axes.server === "serve" && !attachmentOf("serve", context) && spends(axes, context);
    return startsOwnServer ? ["local:qwen-serve"] : [];
  },
  run(cell) {
    const { server, scenario } = cell.axes;
    return runSessionJourney(cell, scenario, () =>
      server === "managed" ? connectManaged(cell) : connectServe(cell, { spends: spends(cell.axes, cell) }),
    );
  },
  async checkTarget(cell) {
    if (attachmentOf("managed", cell)) await connectManaged(cell);
    if (attachmentOf("serve", cell)) await connectServe(cell, { spends: false });
  },
});

function spends({ scenario }: Axes, { rehearsal }: SuiteContext): boolean {
  return !rehearsal && scenario !== "auth";
}

function requirementsOf(axes: Axes, context: SuiteContext<Options>): Requirements {
  const target = attachmentOf(axes.server, context);
  const isSpending = spends(axes, context);
  if (target) {
    return { secrets: [target.tokenEnv], unbounded: isSpending ? ["the attached server's own model calls"] : [] };
  }
  if (axes.server === "managed") return { settings: ["suites.qwen.managed"] };
  return { commands: ["qwen"], ...(isSpending && routeRequirements(context)) };
}
