import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { createCli, fakeSecret, runVariants, type Variant } from "@seatrial/testing";
import { describe, expect, test } from "vitest";
import suite from "../src/nezha.ts";
import { attachedNezha, doctorOn, gapsOf, killAndReap, nezhaDoubles, project, runCell, runOf } from "./helpers.ts";

const built = new URL("../dist/nezha.js", import.meta.url);
const axes = { journey: "reconnect" };

const FAULTS = {
  "stays-down": "control_plane_down",
  "runs-twice": "operation_repeated",
  "loses-operation": "operation_lost",
  "changes-identity": "identity_changed",
  "touches-sentinel": "sentinel_changed",
  "noisy-command": "command_result_wrong",
  "wrong-size": "write_size_wrong",
  "wrong-encoding": "file_bytes_wrong",
  "loses-write": "operation_lost",
  "cuts-read": "read_wrong",
  "forgets-token": "http_status",
  // It is listed as online, with an empty host and state.
  "agent-stays-away": "agent_not_back",
  "writes-twice": "operation_repeated",
  "stale-receipt": "generation_stale",
};
const SEEN_IN_RECEIPTS = ["writes-twice", "stale-receipt"];

function withFault(fault: string, receipts = SEEN_IN_RECEIPTS.includes(fault)): Variant {
  return { axes, config: { commands: nezhaDoubles({ fault, receipts }) } };
}

// In one test, since these cells mostly wait for the rate limit.
test("a sound deployment passes within the rate limit, and each fault gets its own code", async () => {
  const cli = createCli();
  const variants = {
    receipts: withFault("", true),
    ...Object.fromEntries(Object.keys(FAULTS).map((fault) => [fault, withFault(fault)])),
    // Its reply names no request.
    "mcp-off": withFault("mcp-off"),
    absent: { axes, config: { commands: { "nezha-dashboard": `${cli.folder}/absent` } } },
  };
  const [plain, { results, output }] = await Promise.all([
    runCell(project({ commands: nezhaDoubles() }), "nezha"),
    runVariants<AttemptResult>(cli, { suite: built, variants }),
  ]);

  const passed = { outcome: "passed", cleanup: "passed", target: { name: "nezha-mcp", version: "2.3.7" } };
  expect(plain, plain.output).toMatchObject({ ...passed, details: { witnessedCommands: 3, serverReceipts: null } });
  expect(new Set(plain.details?.agent_pids as number[]).size).toBe(2);
  expect(results, output).toMatchObject({
    receipts: { ...passed, details: { serverReceipts: 12 } },
    "mcp-off": { outcome: "blocked_target", code: "mcp_disabled" },
    absent: { outcome: "blocked_target", code: "command_not_found" },
  });
  for (const [fault, code] of Object.entries(FAULTS)) {
    expect.soft(results[fault], fault).toMatchObject({ code, failureClass: "product", cleanup: "passed" });
  }
  expect(cli.privateFolders()).toEqual([]);
});

describe("attached", () => {
  test("it restarts nothing, waits out a rate limit that others used up, and removes its folder", async () => {
    const { cli, folder } = await attachedNezha(nezhaDoubles({ fault: "shared-token" }));
    const result = await runCell(cli, "nezha");
    expect(result, result.output).toMatchObject({
      outcome: "passed",
      cleanup: "passed",
      details: { effectsReadFrom: "server" },
    });
    expect(gapsOf(cli)).toEqual(["nezha/control-plane-restart", "nezha/agent-restart"]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("reap removes the folder of a killed run, and doctor passes the dashboard only with its token", async () => {
    const { cli, folder } = await attachedNezha(nezhaDoubles({ fault: "many-clients" }));
    const output = await killAndReap(cli, "nezha", folder);
    expect(readdirSync(folder), output).toEqual([]);
    expect(await Promise.all([doctorOn(cli, "nezha"), doctorOn(cli, "nezha", { NEZHA_TOKEN: fakeSecret() })])).toEqual([
      expect.stringMatching(/✓ Target of nezha +the expected one, .*2\.3\.7/),
      expect.stringMatching(/✗ Target of nezha +target_credential/),
    ]);
  });

  test("a wrong target, or one whose agent is gone, gets no folder", async () => {
    const { cli, stopAgent } = await attachedNezha(nezhaDoubles({ fault: "many-clients" }));
    const { secretFile, target } = JSON.parse(readFileSync(path.join(cli.folder, "qa.json"), "utf8"));
    const at = (fields: object): Variant => ({
      axes,
      config: { target: { ...target, ...fields } },
      options: { serverId: 1 },
    });
    await stopAgent();
    const { results } = await runVariants<AttemptResult>(cli, {
      suite: built,
      variants: {
        token: at({ tokenEnv: "OTHER_TOKEN" }),
        version: at({ expectedVersion: "9.0.0" }),
        server: { axes, options: { serverId: 2 } },
        agent: { axes, options: { serverId: 1, timeoutSeconds: 4 } },
      },
      config: { secretFile, target },
      env: { OTHER_TOKEN: fakeSecret() },
    });
    expect(results).toMatchObject({
      token: { outcome: "missing_credential", code: "target_credential_rejected", resources: [] },
      version: { outcome: "blocked_target", code: "target_mismatch", resources: [] },
      server: { outcome: "blocked_target", code: "server_not_listed", resources: [] },
      agent: { outcome: "blocked_target", code: "agent_offline", resources: [] },
    });
  });

  test("cells that share a token take turns, as the rate limit is the token's", () => {
    const locksWith = (target: object): unknown =>
      suite.locks?.({ journey: "reconnect" }, { config: { target } } as never);
    expect(locksWith({ mode: "attach" })).toEqual(["account:NEZHA_TOKEN"]);
    expect(locksWith({ mode: "attach", tokenEnv: "QA_TOKEN" })).toEqual(["account:QA_TOKEN"]);
    expect(locksWith({ mode: "managed-local" })).toEqual([]);
  });

  test("it never picks a server by itself", async () => {
    const cli = project({ target: { mode: "attach", baseURL: "http://127.0.0.1:1" } });
    expect(await cli.run(runOf("nezha"))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("suites.nezha.serverId"),
    });
  });
});
