import { createChallenge } from "@seatrial/oracle";
import { sharedBrowser } from "../web/browser-fixtures.ts";
import { nameFor } from "./fixtures/company.ts";
import { attachedTarget } from "./fixtures/target.ts";
import type { ConnectionCell, Journey, Platform } from "./journey.ts";
import type { Lack } from "./platform-api.ts";
import { checkProbe, createAgent } from "./steps/agent.ts";
import { checkArtifact, checkToolReceipt, checkVisibleResult } from "./steps/artifact.ts";
import { enterCompany } from "./steps/company.ts";
import { checkReload, createConnection } from "./steps/connection.ts";
import { selectRoute } from "./steps/route.ts";
import { enterTarget } from "./steps/target.ts";
import { awaitTurn, promptFor, sendFollowUp } from "./steps/turn.ts";

/** A person connects a provider through the platform's own pages, and an agent does real work on that connection. */
export async function runJourney(cell: ConnectionCell, platform: Platform): Promise<void> {
  const { journey, apiKey } = await prepare(cell, platform);
  const connection = await cell.checkpoint("connection_created", () => createConnection(journey, apiKey));
  await cell.checkpoint("connection_reloaded", () => checkReload(journey, connection));
  const { agent, probe } = await cell.checkpoint("agent_created", () => createAgent(journey, connection));
  await cell.checkpoint("setup_probe", () => checkProbe(probe));

  const [challenge, followUp] = createChallenge().turns;
  const { work, turn } = await cell.checkpoint("first_run", async () => {
    const task = await journey.pages.sendTask(agent, promptFor(journey, challenge));
    cell.record({ details: { taskId: task.id } });
    const work = { task, agent, connection };
    return { work, turn: await awaitTurn(journey, work, challenge) };
  });
  const first = await cell.checkpoint("artifact", () => checkArtifact(journey, turn));
  await cell.checkpoint("tool_receipt", () => checkToolReceipt(journey, work, turn, first));
  const second = await cell.checkpoint("followup", async () => {
    const reply = await sendFollowUp(journey, work, followUp);
    const artifact = await checkArtifact(journey, reply);
    await checkToolReceipt(journey, work, reply, artifact);
    return artifact;
  });
  await cell.checkpoint("visible_result", () => checkVisibleResult(journey, work, [first, second]));
}

async function prepare(cell: ConnectionCell, platform: Platform): Promise<{ journey: Journey; apiKey?: string }> {
  const { axes } = cell;
  if (cell.rehearsal && axes.environment !== "local") {
    cell.block("blocked_target", "remote_environment_in_rehearsal", { subject: axes.environment });
  }
  // The browser starts beside the target. If it cannot, the step that needs it says so.
  cell.use(sharedBrowser).catch(() => {});

  const { visit, api, company, environment } = await cell.checkpoint("target", async () => {
    const entered = await enterTarget(cell, platform);
    blockOn(cell, await entered.api.findLack?.(axes, { isManaged: attachedTarget(cell) === undefined }));
    blockOn(cell, await (await cell.use(platform.fixtures.target)).findLack?.(axes));
    const home = await enterCompany(cell, platform, entered.api);
    blockOn(cell, await entered.api.findLackIn?.(home.company, home.environment, axes));
    return { ...entered, ...home };
  });

  const { route, apiKey } = await selectRoute(cell, platform);
  const configuration = { generation: axes.generation, entry: axes.entry, method: route.method };
  cell.record({ provider: route.provider, model: route.model, agent: { name: axes.agent, configuration } });
  const choices = { axes, company, environment, route, name: nameFor(cell) };
  const adoptSignIn = (id: string): Promise<unknown> => cell.create(platform.fixtures.unaskedSignIn, id);
  const pages = platform.driver.pages({ ...visit, adoptSignIn }, choices, cell);
  return { journey: { ...platform, cell, visit, api, pages, company, choices }, apiKey };
}

function blockOn(cell: ConnectionCell, lack: Lack | undefined): void {
  if (lack !== undefined) cell.block("blocked_target", lack.code, { subject: lack.subject });
}
