import { randomBytes } from "node:crypto";
import { checkNever, checkOnce } from "@seatrial/oracle";
import { shellQuote } from "@seatrial/process";
import type { PermissionRequest, Workspace } from "./driver.ts";
import { commandPrompt } from "./prompts.ts";
import type { Seat, Trial } from "./trial.ts";
import { Turn } from "./turn.ts";

const EFFECT_FILE = "effect.txt";

/** A command that appends a line to a file, and that the agent has asked to run. */
export interface GuardedCommand extends Seat {
  turn: Turn;
  request: PermissionRequest;
  /** `rename` gives the oracle's codes the names that they have at this point of the scenario. */
  happenedOnce(rename?: Record<string, string>): Promise<void>;
  neverHappened(code: string): Promise<void>;
}

/** Prompts for the command, and holds once the agent waits for permission to run exactly that, with no effect yet. */
export async function askToRun(trial: Trial, seat: Seat, andThen?: string): Promise<GuardedCommand> {
  const { session, workspace } = seat;
  const line = `effect-${randomBytes(8).toString("hex")}`;
  const append = `echo ${line} >> ${quotedPath(workspace, EFFECT_FILE)}`;
  const command = andThen === undefined ? append : `${append}; ${andThen}`;
  const happenedOnce = async (rename?: Record<string, string>): Promise<void> =>
    trial.hold(checkOnce(await trial.observe(workspace, EFFECT_FILE), line), rename);
  const neverHappened = async (code: string): Promise<void> =>
    trial.hold(checkNever(await trial.observe(workspace, EFFECT_FILE)), { effect_happened: code });

  const turn = await Turn.start(trial, session, commandPrompt(command));
  const request = await turn.nextRequest();
  await trial.pause();
  await neverHappened("effect_before_approval");
  if (request === undefined) return trial.cell.fail("permission_not_requested");

  const { tool, input } = request;
  if (input === undefined) return trial.cell.fail("permission_request_truncated");
  if (tool !== trial.driver.tools.shell || input.command !== command || input.background) {
    trial.cell.fail("permission_request_differs");
  }
  return { ...seat, turn, request, happenedOnce, neverHappened };
}

export function quotedPath(workspace: Workspace, name: string): string {
  return shellQuote(workspace.pathOf(name));
}
