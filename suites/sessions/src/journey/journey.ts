import type { Cell } from "@seatrial/core/catalog";
import type { SessionDriver } from "./driver.ts";
import { allow, deny } from "./scenarios/approval.ts";
import { auth } from "./scenarios/auth.ts";
import { cancel } from "./scenarios/cancel.ts";
import { files, history } from "./scenarios/files.ts";
import { isolation } from "./scenarios/isolation.ts";
import { replay } from "./scenarios/replay.ts";
import { resume } from "./scenarios/resume.ts";
import { Trial } from "./trial.ts";

const SCENARIOS = { auth, isolation, replay, files, history, allow, deny, resume, cancel };

export type SessionScenario = keyof typeof SCENARIOS;

export const sessionScenarios = Object.keys(SCENARIOS) as readonly SessionScenario[];

export const sessionGaps: Record<string, string> = {
  placement: "Where a session's worker is placed is not tested.",
  "fault-tolerance": "Nothing is crashed or cut off, so recovery is not tested.",
  capacity: "No load is applied.",
};

export function sessionCheckpoints(scenario: SessionScenario): string[] {
  return ["target", ...SCENARIOS[scenario].checkpoints];
}

/** Runs one scenario. `connect` starts or verifies the target, and is the checkpoint `target`. */
export async function runSessionJourney(
  cell: Cell<unknown>,
  scenario: SessionScenario,
  connect: () => Promise<SessionDriver>,
): Promise<void> {
  await SCENARIOS[scenario].run(new Trial(cell, await cell.checkpoint("target", connect)));
}
