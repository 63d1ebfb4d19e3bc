import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fakeSecret } from "@seatrial/testing";
import { describe, expect, test } from "vitest";
import suite from "../src/nezha.ts";
import { attachedNezha, doctorOn, gapsOf, killAndReap, nezhaDoubles, project, runCell, runOf } from "./helpers.ts";

/** Runs a cell for each fault, side by side since they mostly wait, and gives each one's code. */
async function codesWith(faults: string[], receipts = false): Promise<Record<string, string | undefined>> {
  const outcomes = faults.map(async (fault) => {
    const nezha = fault === "agent-stays-away" ? { timeoutSeconds: 6 } : {};
    const cli = project({ commands: nezhaDoubles({ fault, receipts }), suites: { nezha } });
    const { output, ...result } = await runCell(cli, "nezha");
    expect(result, output).toMatchObject({ outcome: "failed", failureClass: "product", cleanup: "passed" });
    expect(output).not.toContain("does not describe");
    expect(cli.privateFolders()).toEqual([]);
    return [fault, result.code];
  });
  return Object.fromEntries(await Promise.all(outcomes));
}

test("a sound deployment passes within the rate limit, with or without receipts of its own", async () => {
  const runWith = (receipts: boolean) => runCell(project({ commands: nezhaDoubles({ receipts }) }), "nezha");
  const [plain, withReceipts] = await Promise.all([runWith(false), runWith(true)]);
  const passed = { outcome: "passed", cleanup: "passed", target: { name: "nezha-mcp", version: "2.3.7" } };
  expect(plain, plain.output).toMatchObject({ ...passed, details: { witnessedCommands: 3, serverReceipts: null } });
  expect(withReceipts, withReceipts.output).toMatchObject({ ...passed, details: { serverReceipts: 12 } });
  expect(new Set(plain.details?.agent_pids as number[]).size).toBe(2);
});

test("each of the journey's five faults fails the cell with its own code", async () => {
  const codes = {
    "stays-down": "control_plane_down",
    "runs-twice": "operation_repeated",
    "loses-operation": "operation_lost",
    "changes-identity": "identity_changed",
    "touches-sentinel": "sentinel_changed",
  };
  expect(await codesWith(Object.keys(codes))).toEqual(codes);
});

test("wrong results fail it", async () => {
  const codes = {
    "noisy-command": "command_result_wrong",
    "wrong-size": "write_size_wrong",
    "wrong-encoding": "file_bytes_wrong",
    "loses-write": "operation_lost",
    "cuts-read": "read_wrong",
    "forgets-token": "http_status",
  };
  expect(await codesWith(Object.keys(codes))).toEqual(codes);
});

test("so do wrong receipts, and a server that is listed as online with an empty host and state", async () => {
  const codes = {
    "writes-twice": "operation_repeated",
    "stale-receipt": "generation_stale",
    "agent-stays-away": "agent_not_back",
  };
  expect(await codesWith(Object.keys(codes), true)).toEqual(codes);
});

test("without the programs, the cell is blocked", async () => {
  const result = await runCell(project({ commands: { "nezha-dashboard": "./absent" } }), "nezha");
  expect(result).toMatchObject({ outcome: "blocked_target", code: "command_not_found" });
});

test("a dashboard with MCP off blocks the cell, although its reply names no request", async () => {
  const result = await runCell(project({ commands: nezhaDoubles({ fault: "mcp-off" }) }), "nezha");
  expect(result).toMatchObject({ outcome: "blocked_target", code: "mcp_disabled" });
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

  test("reap removes the folder of a killed run, and a wrong target gets no folder", async () => {
    const { cli, folder, stopAgent } = await attachedNezha(nezhaDoubles());
    const output = await killAndReap(cli, "nezha", folder);
    expect(readdirSync(folder), output).toEqual([]);

    const config = JSON.parse(readFileSync(path.join(cli.folder, "qa.json"), "utf8"));
    expect(await runCell(cli, "nezha", { NEZHA_TOKEN: fakeSecret() })).toMatchObject({
      code: "target_credential_rejected",
    });
    cli.write("qa.json", { ...config, target: { ...config.target, expectedVersion: "9.0.0" } });
    expect(await runCell(cli, "nezha")).toMatchObject({ code: "target_mismatch", resources: [] });
    cli.write("qa.json", { ...config, suites: { nezha: { serverId: 2 } } });
    expect(await runCell(cli, "nezha")).toMatchObject({ code: "server_not_listed", resources: [] });
    await stopAgent();
    cli.write("qa.json", { ...config, suites: { nezha: { serverId: 1, timeoutSeconds: 4 } } });
    expect(await runCell(cli, "nezha")).toMatchObject({ code: "agent_offline", resources: [] });
  });

  test("doctor passes the dashboard, and not with another token", async () => {
    const { cli } = await attachedNezha(nezhaDoubles());
    expect(await doctorOn(cli, "nezha")).toMatch(/✓ Target of nezha +the expected one, .*2\.3\.7/);
    expect(await doctorOn(cli, "nezha", { NEZHA_TOKEN: fakeSecret() })).toMatch(/✗ Target of nezha +target_credential/);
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
