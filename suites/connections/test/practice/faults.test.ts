import { createCli, filesIn } from "@seatrial/testing";
import { expect, test } from "vitest";
import { allOutput, failedCheckpoint, resultOf, runArguments, startGateway } from "./helpers.ts";

/** Live, so that the test knows the key and can look for it. */
async function runWith(fault: string, settings: object = {}) {
  const cli = createCli();
  const { routes, env } = await startGateway();
  const finished = await cli.run(runArguments(cli, { routes, suites: { practice: { fault } }, ...settings }), env);
  expect(allOutput(cli, finished)).not.toContain(env.QA_KEY);
  const screenshots = cli
    .campaigns()
    .flatMap(filesIn)
    .filter((file) => file.endsWith(".png"));
  return { ...finished, result: resultOf(cli), screenshots };
}

test.each([
  ["claims-only", "artifact", "artifact_missing", "product"],
  ["wrong-bytes", "artifact", "artifact_rejected", "product"],
  ["stale-followup", "followup", "artifact_rejected", "product"],
  ["other-connection", "first_run", "run_attribution_mismatch", "product"],
  ["cancelled-run", "first_run", "run_cancelled", "product"],
  ["no-tool", "tool_receipt", "tool_receipt_missing", "product"],
  ["forgets-connection", "connection_reloaded", "connection_lost_on_reload", "product"],
  ["shows-key", "visible_result", "secret_on_page", "secret_leak"],
])("%s fails %s with %s", async (fault, checkpoint, code, failureClass) => {
  const { exitCode, output, result, screenshots } = await runWith(fault);
  expect(result).toMatchObject({ outcome: "failed", code, failureClass, cleanup: "passed" });
  expect(failedCheckpoint(result)).toBe(checkpoint);
  expect(screenshots).toEqual([]);
  expect(output).not.toContain("Search the suite for this code");
  expect(exitCode).toBe(1);
});

test("revoke-fails passes every checkpoint, and fails its cleanup", async () => {
  const { exitCode, result } = await runWith("revoke-fails");
  expect(result).toMatchObject({
    outcome: "failed",
    code: "connection_not_revoked",
    failureClass: "cleanup_failure",
    cleanup: "failed",
  });
  expect(result.checkpoints.every(({ status }) => status === "passed")).toBe(true);
  expect(exitCode).toBe(1);
});

test("wrong-commit is blocked before a credential is read", async () => {
  const cli = createCli();
  // Reading this variable, which is not set, would block the cell as missing_credential instead.
  const { routes } = await startGateway();
  const { exitCode } = await cli.run(runArguments(cli, { routes, suites: { practice: { fault: "wrong-commit" } } }));
  expect(resultOf(cli)).toMatchObject({ outcome: "blocked_target", code: "target_revision_mismatch" });
  expect(resultOf(cli).resources.map(({ fixture }) => fixture)).not.toContain("company");
  expect(exitCode).toBe(3);
});

test("repair-run passes on the platform's second run", async () => {
  const { exitCode, result } = await runWith("repair-run");
  expect(result).toMatchObject({ outcome: "passed", runIds: { length: 3 } });
  expect(exitCode).toBe(0);
});

test("a follow-up that maxRuns leaves no room for is not sent", async () => {
  const { result } = await runWith("repair-run", { maxRuns: 2 });
  expect(result).toMatchObject({ code: "run_limit_exceeded", runIds: { length: 2 } });
  expect(failedCheckpoint(result)).toBe("followup");
});
