import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { defaultConfig } from "@seatrial/core/config";
import type { SetupContext } from "@seatrial/core/fixtures";
import { createHttpClient } from "@seatrial/core/http";
import { closeAll } from "@seatrial/process";
import { type Script, startScriptedModel } from "@seatrial/provider";
import {
  type Cli,
  createCli,
  fakeSecret,
  filesIn,
  isSample,
  realProgram,
  tempFolder,
  workspaceRoot,
} from "@seatrial/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sessionScript } from "../../src/index.ts";
import { bearing, launchServe } from "../../src/qwen/serve/launch.ts";
import { codesOf, resultsOf } from "../helpers.ts";

const commands = { qwen: realProgram("sessions", "qwen") };

function runOf(...scenarios: string[]): string[] {
  const ids = scenarios.flatMap((scenario) => ["--id", `qwen/serve/${scenario}`]);
  return ["run", "--config", "qa.json", "--show-errors", "--yes", ...ids];
}

async function modelWith(apiKey: string, script: Script = sessionScript): Promise<string> {
  const model = await startScriptedModel({ apiKey, script });
  onTestFinished(() => model.close());
  return `${model.url}/v1`;
}

test("a rehearsal passes against a qwen serve that Seatrial starts", async () => {
  const cli = createCli();
  cli.write("qa.json", { commands });
  const { exitCode, output } = await cli.run([...(isSample ? runOf("allow", "resume") : runOf("*")), "--rehearse"]);
  expect(Object.values(codesOf(cli)), output).toEqual(Array(isSample ? 2 : 7).fill("passed"));
  expect(exitCode).toBe(0);
  for (const result of resultsOf(cli))
    expect(result).toMatchObject({ cleanup: "passed", target: { version: "0.24.4" } });
  expect(cli.privateFolders()).toEqual([]);
});

describe.skipIf(isSample)("on a provider route", () => {
  async function runLive(key: string, modelKey: string, script?: Script): Promise<Cli> {
    const cli = createCli();
    const chat = { baseURL: await modelWith(modelKey, script), credentialEnv: "QA_KEY", model: "small" };
    cli.write("qa.json", { commands, routes: { chat } });
    await cli.run(runOf("allow"), { QA_KEY: key });
    return cli;
  }

  test("a cell passes, and records its usage", async () => {
    const key = fakeSecret();
    expect(resultsOf(await runLive(key, key))).toMatchObject([
      { outcome: "passed", rehearsal: false, relayed: true, model: "small", usage: { model: { calls: 2 } } },
    ]);
  });

  test("a rejected key blocks the cell", async () => {
    expect(resultsOf(await runLive(fakeSecret(), fakeSecret()))).toMatchObject([
      { outcome: "missing_credential", code: "credential_rejected", subject: "QA_KEY", cleanup: "passed" },
    ]);
  });

  test("a spent quota is the provider's failure", async () => {
    const key = fakeSecret();
    const refuse: Script = () => ({ error: { status: 402, message: "Insufficient credits" } });
    expect(resultsOf(await runLive(key, key, refuse))).toMatchObject([
      { code: "provider_stopped", subject: "provider_quota", failureClass: "provider", cleanup: "passed" },
    ]);
  });
});

describe.skipIf(isSample)("attached", () => {
  async function attachedProject(target: object = {}) {
    const [folder, stateDir, apiKey] = [tempFolder(), tempFolder(), fakeSecret()];
    onTestFinished(async () => void (await closeAll(stateDir)));
    const context = {
      config: { ...defaultConfig(), commands },
      signal: new AbortController().signal,
      mask: () => {},
      privateFolder: () => folder,
      processFolder: () => stateDir,
    } as unknown as SetupContext;
    const address = await launchServe(context, { baseURL: await modelWith(apiKey), apiKey, model: "small" });
    const cli = createCli();
    cli.write("qa.json", {
      secretFile: cli.write("qa.env", `QWEN_SERVER_TOKEN=${address.token}`),
      target: { mode: "attach", baseURL: address.baseURL, expectedVersion: "0.24.4", ...target },
    });
    const workspace = path.join(folder, "work");
    const sessions = async (): Promise<unknown[]> => {
      const response = await createHttpClient(bearing(address)).request(
        `/workspace/${encodeURIComponent(workspace)}/sessions`,
      );
      return response.json<{ sessions: unknown[] }>().sessions;
    };
    return { cli, workspace, sessions };
  }

  test("every cell passes, and nothing stays on the server", async () => {
    const { cli, workspace, sessions } = await attachedProject();
    const { output } = await cli.run(runOf("*"));
    expect(Object.values(codesOf(cli)), output).toEqual(Array(7).fill("passed"));
    expect(resultsOf(cli).at(-1)).toMatchObject({ details: { effectsReadFrom: "disk" } });
    expect(await sessions()).toEqual([]);
    expect(readdirSync(workspace)).toEqual([".env"]);
  });

  test("effects are read through a server whose workspace is on another disk", async () => {
    const { cli, workspace } = await attachedProject();
    // The run gets an empty folder at the workspace's path, as it would behind a tunnel.
    const hide = ["--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', workspace];
    const program = path.join(workspaceRoot, "apps/cli/dist/bin.js");
    const args = [...hide, process.execPath, program, ...runOf("allow", "deny", "files")];
    await promisify(execFile)("unshare", args, { cwd: cli.folder, env: cli.env });
    const passed = { outcome: "passed", cleanup: "retained", details: { effectsReadFrom: "server" } };
    expect(resultsOf(cli)).toMatchObject([passed, passed, passed]);
  });

  test("another version blocks the cell", async () => {
    const { cli } = await attachedProject({ expectedVersion: "0.1.0" });
    await cli.run(runOf("allow"));
    expect(resultsOf(cli)).toMatchObject([
      { outcome: "blocked_target", code: "target_version_mismatch", resources: [] },
    ]);
  });

  test("reap closes the session of a run that was killed while its command ran", async () => {
    const { cli, workspace, sessions } = await attachedProject();
    const running = cli.start(runOf("cancel"));
    await vi.waitUntil(() => filesIn(workspace).some((file) => file.endsWith("effect.txt")), {
      timeout: 120_000,
      interval: 5,
    });
    await running.killAll();
    expect(await sessions()).toHaveLength(1);

    const { output } = await cli.run(["reap"]);
    expect(await sessions(), output).toEqual([]);
    expect(readdirSync(workspace)).toEqual([".env"]);
  });
});
