import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { AttemptResult } from "@seatrial/core";
import { type LaunchSpec, launch } from "@seatrial/process";
import { startScriptedModel } from "@seatrial/provider";
import {
  type Cli,
  type Finished,
  fakeSecret,
  filesIn,
  runVariants,
  startHttpServer,
  tempFolder,
  type Variant,
} from "@seatrial/testing";
import { onTestFinished } from "vitest";

export const CELLS = "practice/skipper/native/local";

export function runArguments(cli: Cli, config: object, cell = "apps/chat"): string[] {
  return ["run", "--config", cli.write("qa.json", config), "--id", `${CELLS}/${cell}`, "--yes", "--show-errors"];
}

/** One campaign in one browser, with a target of its own for each variant. The cell is `apps/chat` unless it says so. */
export function runPracticeVariants(
  cli: Cli,
  given: Record<string, Partial<Variant>>,
  run: { config: object; env: Record<string, string>; args?: string[] },
): Promise<Finished & { results: Record<string, AttemptResult> }> {
  const axes = { agent: "skipper", generation: "native", environment: "local", entry: "apps", route: "chat" };
  const variants = Object.entries(given).map(([name, variant]) => [
    name,
    { ...variant, axes: { ...axes, ...variant.axes } },
  ]);
  const suite = new URL("../../dist/practice.js", import.meta.url);
  return runVariants(cli, {
    ...run,
    suite,
    variants: Object.fromEntries(variants),
    perCell: ["target"],
    concurrency: 4,
  });
}

export function resultsOf(cli: Cli): AttemptResult[] {
  return cli.json<{ results: AttemptResult[] }>("normalized-results.json").results;
}

export function resultOf(cli: Cli): AttemptResult {
  return resultsOf(cli)[0] as AttemptResult;
}

export function failedCheckpoint({ checkpoints }: AttemptResult): string | undefined {
  return checkpoints.find(({ status }) => status === "failed")?.name;
}

/** What was printed, and every file of the campaigns and of the state folder. */
export function allOutput(cli: Cli, { output }: Pick<Finished, "output">): string {
  const files = [...cli.campaigns(), cli.stateFolder].flatMap(filesIn);
  return [output, ...files.map((file) => readFileSync(file, "latin1"))].join("\n");
}

/** Starts a program for this test, and gives the first line of its output that matches. */
async function startUntil(spec: Omit<LaunchSpec, "stateDir">, ready: RegExp): Promise<string> {
  const child = await launch({ ...spec, stateDir: tempFolder() });
  onTestFinished(() => child.close());
  for await (const line of createInterface({ input: child.stdout })) if (ready.test(line)) return line;
  await child.exited;
  throw new Error(child.diagnostics());
}

type Row = Record<string, string>;

export interface Platform {
  /** The config's target, as the platform printed it. */
  target: { baseURL: string; expectedCommit: string };
  env: { PRACTICE_TOKEN: string; PRACTICE_PASSWORD: string };
  list(path: string): Promise<Row[]>;
  post(path: string, form?: Row): Promise<Response>;
  createCompany(name: string): Promise<string>;
  /** The status of each of a company's connections, agents or sign-ins. */
  statuses(companyId: unknown, kind: string): Promise<unknown[]>;
}

/** The practice platform, started as a person would for attach mode. */
export async function startPlatform(...args: string[]): Promise<Platform> {
  const env = { PRACTICE_TOKEN: fakeSecret(), PRACTICE_PASSWORD: fakeSecret() };
  const program = fileURLToPath(import.meta.resolve("@seatrial/practice"));
  const { target } = JSON.parse(await startUntil({ command: process.execPath, args: [program, ...args], env }, /^\{/));
  const headers = { authorization: `Bearer ${env.PRACTICE_TOKEN}` };
  const list: Platform["list"] = async (path) =>
    (await fetch(`${target.baseURL}/api/companies${path}`, { headers })).json() as Promise<Row[]>;
  const post: Platform["post"] = (path, form) =>
    fetch(target.baseURL + path, { method: "POST", headers, body: new URLSearchParams(form), redirect: "manual" });
  return {
    target,
    env,
    list,
    post,
    createCompany: async (name) => ((await (await post("/api/companies", { name })).json()) as { id: string }).id,
    statuses: async (companyId, kind) => (await list(`/${companyId}/${kind}`)).map(({ status }) => status),
  };
}

interface Exchange {
  /** Such as `POST /login`. */
  line: string;
  body: string;
  forward(): Promise<Response>;
}

export type Meddler = (exchange: Exchange) => Promise<Response>;

/** Stands before one of the test's own servers, to hold or change what passes. */
export function startProxy(upstream: string, meddle: Meddler): Promise<string> {
  return startHttpServer(async (request, response) => {
    const { method, url } = request;
    const { origin: _origin, connection: _connection, ...headers } = request.headers as Row;
    const body = await buffer(request);
    const forward = (): Promise<Response> =>
      fetch(upstream + url, { method, headers, body: body.length > 0 ? body : undefined, redirect: "manual" });
    const reply = await meddle({ line: `${method} ${url}`, body: body.toString(), forward }).catch(() => undefined);
    if (reply === undefined) return void response.destroy();
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(Buffer.from(await reply.arrayBuffer()));
  });
}

/** A gateway for a live run, which takes one made-up key. */
export async function startGateway(
  meddle: Meddler = ({ forward }) => forward(),
): Promise<{ routes: { chat: object }; env: { QA_KEY: string } }> {
  const apiKey = fakeSecret();
  const model = await startScriptedModel({ apiKey });
  onTestFinished(() => model.close());
  const chat = { baseURL: await startProxy(model.url, meddle), credentialEnv: "QA_KEY", model: "small" };
  return { routes: { chat }, env: { QA_KEY: apiKey } };
}

/** Holds an agent's calls to its model, but not the probe's, until it is opened. */
export function turnGate(): { meddle: Meddler; reached: Promise<void>; open(): void } {
  const [reached, opened] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const meddle: Meddler = async ({ body, forward }) => {
    if (body.includes('"tools"')) {
      reached.resolve();
      await opened.promise;
    }
    return forward();
  };
  return { meddle, reached: reached.promise, open: opened.resolve };
}
