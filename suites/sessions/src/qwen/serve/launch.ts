import { randomBytes } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { CellBlocked, CellFailure, type SuiteContext, waitFor } from "@seatrial/core/catalog";
import type { SetupContext } from "@seatrial/core/fixtures";
import { createHttpClient, type HttpClientOptions } from "@seatrial/core/http";
import { findCommand, freePort, launch, verify } from "@seatrial/process";

const START_TIMEOUT_MS = 120_000;

/** Where a server answers, and what it wants to be shown. */
export interface Address {
  baseURL: string;
  token: string;
}

/** An endpoint that speaks Chat Completions. */
export interface ModelAccess {
  baseURL: string;
  apiKey: string;
  model: string;
}

export function bearing({ baseURL, token }: Address): HttpClientOptions {
  return { baseURL, headers: { authorization: `Bearer ${token}` } };
}

export function findQwen({ config }: SuiteContext): string {
  const { qwen = "qwen" } = config.commands;
  const command = findCommand(qwen);
  if (command === undefined) throw new CellBlocked("blocked_target", "command_not_found", { subject: qwen });
  return command;
}

/** Starts `qwen serve` on loopback, with its home and workspace in the fixture's private folder. */
export async function launchServe(context: SetupContext, access: ModelAccess): Promise<Address> {
  const folder = context.privateFolder();
  const [home, workspace, temp] = [path.join(folder, "home"), path.join(folder, "work"), path.join(folder, "tmp")];
  for (const made of [path.join(home, ".qwen"), workspace, temp]) await mkdir(made, { recursive: true });
  await writeFile(path.join(home, ".qwen/settings.json"), JSON.stringify(settingsFor(access.model)));
  // Qwen Code loads the nearest .env above its workspace, which could be the user's own.
  await writeFile(path.join(workspace, ".env"), "");

  const port = await freePort();
  const address = { baseURL: `http://127.0.0.1:${port}`, token: randomBytes(24).toString("hex") };
  context.mask(address.token, "qwen serve token");
  const listening = ["--hostname", "127.0.0.1", "--port", String(port), "--require-auth", "--no-web"];
  const server = await launch({
    command: findQwen(context),
    args: ["serve", ...listening, "--workspace", workspace, "--initialize-timeout-ms", String(START_TIMEOUT_MS)],
    cwd: workspace,
    stateDir: context.processFolder(),
    env: {
      HOME: home,
      TMPDIR: temp,
      QWEN_SERVER_TOKEN: address.token,
      OPENAI_BASE_URL: access.baseURL,
      OPENAI_API_KEY: access.apiKey,
      OPENAI_MODEL: access.model,
      QWEN_USAGE_STATISTICS_ENABLED: "false",
      QWEN_TELEMETRY_ENABLED: "false",
      QWEN_CODE_DISABLE_PRECONNECT: "1",
      QWEN_DISABLE_AUTO_TITLE: "1",
    },
  });

  const http = createHttpClient(bearing(address));
  try {
    await waitFor({ timeoutMs: START_TIMEOUT_MS, signal: context.signal }, (signal) => {
      if (verify(server.proof) !== "verified") throw new Error("It exited.");
      return http.request("/health", { signal }).catch(() => undefined);
    });
  } catch {
    context.signal.throwIfAborted();
    throw new CellFailure("server_not_started", { failureClass: "infrastructure", cause: server.diagnostics() });
  }
  return address;
}

function settingsFor(model: string): object {
  return {
    security: { auth: { selectedType: "openai" } },
    model: { name: model },
    // In the mode that it starts in, a model would decide what needs approval.
    tools: { approvalMode: "default" },
    general: { enableAutoUpdate: false, preventSystemSleep: false },
    ui: { enableFollowupSuggestions: false },
    memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
  };
}
