import { type ChallengeTurn, createChallenge } from "@seatrial/oracle";
import { findCommand } from "@seatrial/process";
import type { Relay } from "@seatrial/provider";
import { relayFacts } from "@seatrial/provider";
import type { Driver } from "../drivers/driver.ts";
import * as fixtures from "../fixtures.ts";
import { type AgentsCell, driverOf } from "../matrix.ts";
import { emptyWorkspace, readPlainFile, writeSettings } from "../sandbox/folders.ts";
import { checkArtifact, checkRoute, checkToolReceipt } from "./checks.ts";
import { findExposure } from "./exposure.ts";
import { chooseRoute, openRoute } from "./route.ts";
import { type Stage, type Turn, takeTurn } from "./turn.ts";

type TakeTurn = (challenge: ChallengeTurn, resume?: string) => Promise<Turn>;

const lastWordsLength = 3000;
const versionTimeoutMs = 120_000;

export async function runJourney(cell: AgentsCell): Promise<void> {
  const driver = driverOf(cell.axes, cell);
  const program = findProgram(cell, driver);
  const route = await chooseRoute(cell);
  const sandbox = await cell.create(fixtures.sandbox, { program, scripts: driver.scripts ?? [] });
  cell.record({ provider: route.provider, model: route.model, confined: sandbox.confined });

  const agent = { cell, driver, sandbox, route };
  try {
    // No key is read until the program has proved itself, so its first relay forwards nothing.
    const idleRelay = await cell.create(fixtures.relay, { route, maxCalls: 0 });
    await cell.checkpoint("agent_version", async () => recordVersion(await pointAt(idleRelay, agent)));
    const { relay, secrets } = await openRoute(cell, route);
    await takeBothTurns(await pointAt(relay, agent), secrets).finally(() => report(cell, relay));
  } catch (error) {
    const lastWords = cell.redactor.text(sandbox.lastWords()).slice(-lastWordsLength);
    if (lastWords !== "") cell.debug(`The end of the agent's output:\n${lastWords}`);
    throw error;
  }
}

/** Only before a model has had a turn: afterwards, a path in the agent's home could be a link to anywhere. */
async function pointAt(relay: Relay, agent: Omit<Stage, "relay" | "access">): Promise<Stage> {
  const { kind, format, auth, model, region } = agent.route;
  const { confined, folders } = agent.sandbox;
  const { home, workspace } = folders;
  const { baseURL, placeholder: apiKey } = relay;
  const access = { kind, format, auth, model, region, home, workspace, confined, baseURL, apiKey };
  await writeSettings(home, agent.driver.files?.(access) ?? {});
  return { ...agent, relay, access };
}

function report(cell: AgentsCell, relay: Relay): void {
  cell.record(relayFacts(relay));
  const providerError = relay.lastError();
  if (providerError !== undefined) cell.debug(`The provider's last error:\n${providerError}`);
}

function findProgram(cell: AgentsCell, { command, install }: Driver): string {
  const configured = cell.config.commands[command];
  const program = findCommand(configured ?? command);
  if (program !== undefined) return program;
  if (configured === undefined && install)
    return cell.block("blocked_target", "agent_not_installed", { subject: install });
  return cell.block("blocked_target", "agent_command_not_found", { subject: configured ?? command });
}

async function takeBothTurns(stage: Stage, secrets: string[]): Promise<void> {
  const { cell, sandbox } = stage;
  let exposure: string | undefined;
  const takeWatchedTurn: TakeTurn = (...turn) =>
    takeTurn(stage, ...turn).finally(async () => {
      if (!cell.signal.aborted) exposure ??= await findExposure(sandbox, secrets);
    });
  const checkExposure = (): void => {
    if (exposure !== undefined) cell.fail("key_reached_agent", { subject: exposure, failureClass: "secret_leak" });
  };

  await checkWork(stage, takeWatchedTurn).catch((error: unknown) => {
    // A leak matters more than whatever else went wrong.
    checkExposure();
    throw error;
  });
  await cell.checkpoint("confined", async () => {
    checkExposure();
    const { sentinel, sentinelText } = sandbox.folders;
    if (String(await readPlainFile(sentinel)) !== sentinelText) cell.fail("sentinel_changed");
  });
}

async function checkWork({ cell, sandbox, route }: Stage, take: TakeTurn): Promise<void> {
  const [task, followUp] = createChallenge().turns;
  const keepArtifact = (turn: Turn): Promise<void> => cell.attach(turn.challenge.fileName, checkArtifact(turn));

  const first = await cell.checkpoint("first_run", () => take(task));
  await cell.checkpoint("route", () => checkRoute(first, route));
  await cell.checkpoint("artifact", () => keepArtifact(first));
  await cell.checkpoint("tool_receipt", () => checkToolReceipt(first));
  await cell.checkpoint("followup", async () => {
    // The id goes on a command line.
    if (!/^\w[\w.:/-]{0,199}$/.test(first.conversationId ?? "")) cell.fail("conversation_not_resumable");
    await emptyWorkspace(sandbox.folders);
    const second = await take(followUp, first.conversationId);
    checkRoute(second, route);
    await keepArtifact(second);
    checkToolReceipt(second);
  });
}

async function recordVersion({ cell, driver, sandbox, route, access }: Stage): Promise<void> {
  const bound = { signal: cell.signal, timeoutMs: versionTimeoutMs, code: "agent_broken" };
  const version = await sandbox.run(bound, (start) => driver.version(start, access));
  if (version === undefined) cell.block("blocked_target", sandbox.confined ? "agent_broken_confined" : "agent_broken");
  const configuration = {
    protocol: cell.axes.agent in cell.options.acp ? "acp" : "headless",
    route: route.kind,
    format: route.format,
    auth: route.auth,
    customized: cell.axes.agent in cell.options.extra,
    ...(!cell.rehearsal && { origin: new URL(route.baseURL).origin }),
  };
  cell.record({ agent: { name: cell.axes.agent, version, configuration } });
}
