import type { AttemptResult } from "@seatrial/core";
import { runVariants, type Variant } from "@seatrial/testing";
import { expect, test } from "vitest";
import { KEY_NAME, managedProject, resultsOf } from "../helpers.ts";
import { actorsWith, FAULTS, type Fault, SLOW_FAULTS } from "../managed-double/faults.ts";

function variantOf(fault: Fault): Variant {
  const managed = { actors: actorsWith(fault), timeoutSeconds: SLOW_FAULTS.includes(fault) ? 8 : 60 };
  return { axes: { server: "managed", scenario: FAULTS[fault][0] }, options: { managed } };
}

test("each fault of a server fails its scenario with its own code, and leaves no session open", async () => {
  const { cli, double } = await managedProject();
  // Those that mostly wait start first.
  const faults = [...new Set([...SLOW_FAULTS, "keeps-running", ...Object.keys(FAULTS)])] as Fault[];
  const { results } = await runVariants<AttemptResult>(cli, {
    suite: new URL("../../dist/qwen.js", import.meta.url),
    variants: Object.fromEntries(faults.map((fault) => [fault, variantOf(fault)])),
    concurrency: 12,
    config: { target: { mode: "attach", baseURL: double.baseURL } },
    env: { [KEY_NAME]: double.signingKey },
  });

  for (const fault of faults) {
    const failureClass = fault === "fails-close" ? "cleanup_failure" : "product";
    expect.soft(results[fault], fault).toMatchObject({ outcome: "failed", code: FAULTS[fault][1], failureClass });
  }
  expect(double.openSessions()).toEqual([]);
});

test("a fault fails the built-in suite's run", async () => {
  const { cli, run } = await managedProject("accepts-tampered");
  expect((await run("auth")).exitCode).toBe(1);
  expect(resultsOf(cli)).toMatchObject([{ cellId: "qwen/managed/auth", code: "tampered_request_not_refused" }]);
});
