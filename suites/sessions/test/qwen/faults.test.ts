import { expect, test } from "vitest";
import { managedProject, resultsOf } from "../helpers.ts";
import { FAULTS, type Fault } from "../managed-double/faults.ts";

test.each(Object.entries(FAULTS))("%s fails %j", async (fault, [scenario, code]) => {
  const { cli, double, run } = await managedProject(
    fault as Fault,
    fault === "endless-stream" ? { timeoutSeconds: 3 } : {},
  );
  const { exitCode, output } = await run(scenario);
  expect(resultsOf(cli), output).toMatchObject([{ outcome: "failed", code, failureClass: "product" }]);
  expect(exitCode).toBe(1);
  expect(output).not.toContain("does not describe");
  expect(double.openSessions()).toEqual([]);
});
