import type { AttemptResult, Problem, Resource } from "@seatrial/core";
import { attemptFolder } from "@seatrial/core/campaign";
import { createStage, type Stage } from "@seatrial/evidence";
import { systemCode } from "../state/state-folder.ts";
import type { AttemptHistory } from "./history.ts";
import type { Workshop } from "./workshop.ts";

const LEAK: Problem = { outcome: "failed", code: "secret_in_evidence", failureClass: "secret_leak" };

export function stageFor({ redactor, state }: Workshop, tag: string): Stage {
  return createStage({ redactor, stagingFolder: () => state.privateFolder(tag) });
}

/** Puts an attempt on disk. If that fails, the result that it gives back says so and is no pass. */
export async function sealAttempt(
  workshop: Workshop,
  history: AttemptHistory,
  { stage, ...ending }: { stage: Stage; resources: Resource[]; durationMs: number },
): Promise<AttemptResult> {
  const { run, redactor, state } = workshop;
  const { cell, attempt, tag } = history.start;
  const resultNow = (): AttemptResult => history.toResult(run, ending, (value) => redactor.value(value));
  let result = resultNow();
  try {
    await stage.seal(attemptFolder(run.campaignFolder, cell.id, attempt), ({ leaks }) => {
      if (leaks.length > 0) {
        history.apply({ type: "problem", problem: LEAK }, history.lastMs);
        result = resultNow();
      }
      return `${JSON.stringify(result, null, 2)}\n`;
    });
    state.removePrivateFolder(tag);
    workshop.note({ type: "sealed", tag });
    return result;
  } catch (error) {
    const subject = systemCode(error);
    const problem: Problem = {
      outcome: "failed",
      code: "evidence_not_written",
      failureClass: "infrastructure",
      subject,
    };
    workshop.note({ type: "problem", problem, tag, atMs: history.lastMs });
    return { ...result, ...problem };
  }
}
