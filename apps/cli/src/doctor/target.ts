import { explain } from "@seatrial/core/catalog";
import { prepareRun, type SurveyedSuite } from "@seatrial/runner";
import type { Supervision } from "../supervision.ts";
import { type Diagnosis, diagnose } from "./diagnosis.ts";

/** Runs the suite's `checkTarget` as a cell, so that it has the same masking and the same cleanup as any other. */
export function checkTarget(
  { id, source, codes }: SurveyedSuite,
  configFile: string | undefined,
  supervision: Supervision,
): Promise<Diagnosis> {
  return diagnose(`Target of ${id}`, async () => {
    const request = {
      suites: [source],
      configFile,
      rehearsal: false,
      command: "seatrial",
      errand: "checkTarget" as const,
    };
    const prepared = await prepareRun(request, { ...supervision, onEvent: () => {} });
    const [result] = (await prepared.execute()).results.values();
    if (result?.outcome === "passed") {
      const { origin, revision, version } = result.target ?? {};
      return ["the expected one", origin, revision ?? version].filter(Boolean).join(", ");
    }
    const { code = "runner_died", subject } = result ?? {};
    const { meaning, nextStep } = explain({ code, subject }, codes);
    throw new Error(`${code}. ${meaning} ${nextStep}`);
  });
}
