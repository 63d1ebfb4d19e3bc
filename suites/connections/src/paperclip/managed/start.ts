import { writeFileSync } from "node:fs";
import path from "node:path";
import type { SetupContext } from "@seatrial/core";
import { withDeadline } from "@seatrial/core/catalog";
import { createHttpClient } from "@seatrial/core/http";
import { launch } from "@seatrial/process";
import type { ConnectionAxes, ManagedServer } from "../../journey/driver.ts";
import type { Lack } from "../../journey/platform-api.ts";
import { companyRecord, settingsRecord } from "../api/records.ts";
import { proxyVariables, startRehearsalProxy } from "../rehearsal/proxy.ts";
import { createInspector } from "./findings.ts";
import { forgetHostLogin, serverUser } from "./home.ts";
import { findPrograms, type Programs } from "./programs.ts";
import { type ServerOptions, startServer } from "./server.ts";

export async function startManaged(
  context: SetupContext,
  rehearsal: { modelURL: string } | undefined,
): Promise<ManagedServer> {
  const programs = findPrograms(context.config.commands);
  const folder = context.privateFolder({ forAnotherUser: serverUser !== undefined });
  const options = { folder, programs, stateDir: context.processFolder(), signal: context.signal };
  const server = rehearsal
    ? await startRehearsed(options, rehearsal.modelURL)
    : { baseURL: await startServer(options) };
  const findCredentials = createInspector(folder);
  const asUser = serverUser === undefined ? "" : `, as the user with id ${serverUser.uid}`;
  return {
    ...server,
    expected: { deploymentMode: "local_trusted" },
    findLack: (axes) => findMissingProgram(axes, options),
    signInNote: `Run any command that it shows with HOME=${folder} and with ${folder}/bin on PATH${asUser}`,
    async inspect(attempt) {
      attempt.record({ findings: await findCredentials(attempt) });
      forgetHostLogin(folder);
    },
  };
}

/** A server whose provider calls all end at the scripted model. */
export async function startRehearsed(
  options: ServerOptions,
  modelURL: string,
): Promise<{ baseURL: string; stop(): Promise<void> }> {
  const proxy = await startRehearsalProxy(modelURL);
  try {
    const certificateFile = path.join(options.folder, "rehearsal-authority.pem");
    writeFileSync(certificateFile, proxy.certificate);
    const env = {
      ...proxyVariables(proxy.url, certificateFile),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      // The made-up model is in no catalog.
      OPENCODE_ALLOW_ALL_MODELS: "1",
    };
    const baseURL = await startServer({ ...options, env });
    await passToAgents(baseURL, env, options.signal);
    return { baseURL, stop: proxy.close };
  } catch (error) {
    await proxy.close();
    throw error;
  }
}

/** Agents get their variables from the Local environment, which can be changed only in some company's name. */
async function passToAgents(
  baseURL: string,
  envVars: Record<string, string>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const http = createHttpClient({ baseURL, signal });
  const company = (await http.request("/api/companies", { json: { name: "Rehearsal" } })).json(companyRecord);
  const { defaultEnvironmentId } = (await http.request("/api/instance/settings")).json(settingsRecord);
  await http.request(`/api/environments/${defaultEnvironmentId}?companyId=${company.id}`, {
    method: "PATCH",
    json: { envVars },
  });
}

async function findMissingProgram(axes: ConnectionAxes, options: ServerOptions): Promise<Lack | undefined> {
  if (axes.environment !== "local") return undefined;
  if (!(axes.agent in options.programs.agents)) return { code: "agent_cli_missing", subject: axes.agent };
  const lacksRunner = axes.generation === "native" && !(await canRun(options.programs, options));
  return lacksRunner ? { code: "native_runner_unusable" } : undefined;
}

/** The runner that npm installs needs a newer C library than some systems have. */
async function canRun({ runner }: Programs, { stateDir, folder, signal }: ServerOptions): Promise<boolean> {
  if (runner === undefined) return false;
  const spec = { command: runner, args: ["--build-metadata"], cwd: folder, env: { HOME: folder }, user: serverUser };
  try {
    await using probe = await launch({ ...spec, stateDir });
    return (await withDeadline({ timeoutMs: 30_000, signal }, () => probe.exited)).exitCode === 0;
  } catch {
    return false;
  }
}
