import { CellFailure } from "@seatrial/core/catalog";
import { codesAmong } from "../diagnostics.ts";
import type { Journey } from "../journey.ts";
import type { Agent, Connection } from "../platform-api.ts";
import type { Probe } from "../platform-pages.ts";
import { firstDifference } from "./difference.ts";

export async function createAgent(journey: Journey, connection: Connection): Promise<{ agent: Agent; probe: Probe }> {
  const { cell, fixtures, api, pages, company, choices } = journey;
  const { id, probe } = await cell.create(fixtures.agent, () => pages.createAgent(connection));
  // Some wizards save no agent whose test failed, and the test is then the cause.
  if (id === undefined) checkProbe(probe);
  const agent = (await api.listAgents(company)).find((one) => one.id === id);
  if (agent === undefined) throw new CellFailure("agent_not_saved");

  const { agent: harness, generation } = choices.axes;
  const selected = { connectionId: connection.id, environmentId: choices.environment.id };
  const subject = firstDifference({ harness, generation, model: choices.route.model, ...selected }, agent);
  if (subject !== undefined) throw new CellFailure("agent_mismatch", { subject });
  return { agent, probe };
}

export function checkProbe({ passed, failedChecks }: Probe): void {
  if (!passed) throw new CellFailure("setup_probe_failed", { subject: codesAmong(failedChecks) });
}
