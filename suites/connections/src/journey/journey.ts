import type { Cell } from "@seatrial/core";
import type { ConnectionAxes, ConnectionDriver, Visit } from "./driver.ts";
import type { JourneyFixtures } from "./fixtures/all.ts";
import type { Company, PlatformApi } from "./platform-api.ts";
import type { Choices, PlatformPages } from "./platform-pages.ts";

export const CHECKPOINTS = [
  "target",
  "connection_created",
  "connection_reloaded",
  "agent_created",
  "setup_probe",
  "first_run",
  "artifact",
  "tool_receipt",
  "followup",
  "visible_result",
] as const;

export type ConnectionCell = Cell<ConnectionAxes, unknown, (typeof CHECKPOINTS)[number]>;

/** A cell of any kind: `login` and `checkTarget` have no axes and no checkpoints. */
export type AnyCell = Cell<unknown, unknown, never>;

export interface Platform {
  driver: ConnectionDriver;
  fixtures: JourneyFixtures;
}

/** What the steps after `target` work with. */
export interface Journey extends Platform {
  cell: ConnectionCell;
  visit: Visit;
  api: PlatformApi;
  pages: PlatformPages;
  company: Company;
  choices: Choices;
}
