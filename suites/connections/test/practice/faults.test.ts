import path from "node:path";
import { createCli, filesIn } from "@seatrial/testing";
import { expect, test } from "vitest";
import { optionsSchema } from "../../src/practice/options.ts";
import {
  allOutput,
  failedCheckpoint,
  resultOf,
  runArguments,
  runPracticeVariants,
  startGateway,
  startPlatform,
} from "./helpers.ts";

const FAILURES = {
  "claims-only": ["artifact", "artifact_missing", "product"],
  "wrong-bytes": ["artifact", "artifact_rejected", "product"],
  "stale-followup": ["followup", "artifact_rejected", "product"],
  "other-connection": ["first_run", "run_attribution_mismatch", "product"],
  "cancelled-run": ["first_run", "run_cancelled", "product"],
  "no-tool": ["tool_receipt", "tool_receipt_missing", "product"],
  "forgets-connection": ["connection_reloaded", "connection_lost_on_reload", "product"],
  "shows-key": ["visible_result", "secret_on_page", "secret_leak"],
  "revoke-fails": [undefined, "connection_not_revoked", "cleanup_failure"],
};

// Live, so that the test knows the key and can look for it.
test("each fault of the platform or the route ends a cell in its own way", async () => {
  const cli = createCli();
  const { routes, env } = await startGateway();
  const withRoute = (fields: object): object => ({ routes: { chat: { ...routes.chat, ...fields } } });
  const variants = {
    ...Object.fromEntries([...Object.keys(FAILURES), "repair-run"].map((fault) => [fault, { options: { fault } }])),
    "no-room": { options: { fault: "repair-run" }, config: { maxRuns: 2 } },
    "refused-key": { config: withRoute({ credentialEnv: "OTHER_KEY" }) },
    headers: { config: withRoute({ headers: { "x-team": "qa" } }) },
  };
  const run = { config: { routes }, env: { ...env, OTHER_KEY: "another-made-up-key" } };
  const { results, ...finished } = await runPracticeVariants(cli, variants, run);
  const endings = Object.entries(results).map(([name, result]) => [name, { ...result, at: failedCheckpoint(result) }]);
  const failures = Object.entries(FAILURES).map(([fault, [at, code, failureClass]]) => [
    fault,
    { outcome: "failed", at, code, failureClass, cleanup: fault === "revoke-fails" ? "failed" : "passed" },
  ]);

  expect(Object.fromEntries(endings), finished.output).toMatchObject({
    ...Object.fromEntries(failures),
    "repair-run": { outcome: "passed", runIds: { length: 3 } },
    // The follow-up was not sent.
    "no-room": { at: "followup", code: "run_limit_exceeded", runIds: { length: 2 } },
    "refused-key": { at: "setup_probe", code: "setup_probe_failed", subject: "provider_status_401", cleanup: "passed" },
    headers: { outcome: "blocked_target", code: "route_headers_unsupported" },
  });
  expect(results["revoke-fails"]?.checkpoints.map(({ status }) => status)).toEqual(Array(10).fill("passed"));
  const screenshots = cli
    .campaigns()
    .flatMap(filesIn)
    .filter((file) => file.endsWith(".png"));
  expect(screenshots.map((file) => file.split(path.sep).at(-3)).sort()).toEqual(["repair-run", "revoke-fails"]);
  expect(allOutput(cli, finished)).not.toContain(env.QA_KEY);
  expect(finished.exitCode).toBe(1);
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

// The suite knows the platform only as a program, so each has its own list.
test("the suite takes exactly the faults that the platform has, and each is tried here", async () => {
  const faults = optionsSchema.shape.fault.unwrap().options;
  await expect(startPlatform("--fault", "none-such")).rejects.toThrow(`The faults are ${faults.join(", ")}.`);
  expect([...Object.keys(FAILURES), "repair-run", "wrong-commit"].sort()).toEqual(faults.toSorted());
});
