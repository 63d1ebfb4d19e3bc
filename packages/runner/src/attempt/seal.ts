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
  const { run, state } = workshop;
  const { cell, attempt, tag } = history.start;
  let result: AttemptResult | undefined;
  const seal = async (files: Stage, overruling?: Problem): Promise<AttemptResult> => {
    await files.seal(attemptFolder(run.campaignFolder, cell.id, attempt), ({ leaks }) => {
      if (leaks.length > 0) history.apply({ type: "problem", problem: LEAK }, history.lastMs);
      result = resultOf(overruling);
      return `${JSON.stringify(result, null, 2)}\n`;
    });
    workshop.note({ type: "sealed", tag });
    return result as AttemptResult;
  };
  const resultOf = (overruling?: Problem): AttemptResult => {
    const own = history.toResult(run, ending, (fields) => workshop.redactFields(fields));
    return own.failureClass === "secret_leak" ? own : { ...own, ...overruling };
  };

  try {
    return await seal(stage);
  } catch (error) {
    const subject = systemCode(error);
    const problem: Problem = {
      outcome: "failed",
      code: "evidence_not_written",
      failureClass: "infrastructure",
      subject,
    };
    workshop.note({ type: "problem", problem, tag, atMs: history.lastMs });
    // There may be room for the result, if not for its files.
    return await seal(stageFor(workshop, tag), problem).catch(() => resultOf(problem));
  } finally {
    state.removePrivateFolder(tag);
  }
}
