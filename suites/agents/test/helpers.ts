import { readFileSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core/campaign";
import { type ScriptedModelOptions, startScriptedModel } from "@seatrial/provider";
import { type Cli, createCli, type Finished, fakeSecret, filesIn } from "@seatrial/testing";
import { expect, onTestFinished } from "vitest";
import suite from "../src/index.ts";

export const apiKey = fakeSecret();
export const fakes = path.join(import.meta.dirname, "fakes");

export interface Campaign extends Finished {
  /** By cell id, without `agents/`. */
  results: Record<string, AttemptResult>;
  /** Each result in one line: its outcome or class, its code, and the checkpoint that failed. */
  verdicts: Record<string, string>;
}

export interface RunOptions {
  cli?: Cli;
  flags?: string[];
  env?: Record<string, string>;
}

export async function startModel(options: ScriptedModelOptions = {}): Promise<string> {
  const model = await startScriptedModel({ apiKey, ...options });
  onTestFinished(model.close);
  return model.url;
}

/** One named route for each model. */
export function routesFor(models: string[], baseURL: string, kind = "responses"): Record<string, object> {
  return Object.fromEntries(models.map((model) => [model, { kind, baseURL, model, credentialEnv: "QA_KEY" }]));
}

/** Runs cells through the built command, and checks what must hold for every campaign. */
export async function runCells(ids: string[], config: object, options: RunOptions = {}): Promise<Campaign> {
  const { cli = createCli(), flags = [], env = { QA_KEY: apiKey } } = options;
  const file = cli.write("config.json", { commands: { codex: path.join(fakes, "codex.ts") }, ...config });
  const selection = ids.flatMap((id) => ["--id", `agents/${id}`]);
  const finished = await cli.run(["run", "--config", file, "--yes", ...selection, ...flags], env);
  expect(cli.campaigns(), finished.output).not.toEqual([]);

  const { results } = cli.json<{ results: AttemptResult[] }>("normalized-results.json");
  const stored = cli
    .campaigns()
    .flatMap(filesIn)
    .map((file) => readFileSync(file, "utf8"));
  expect([finished.output, ...stored].filter((text) => text.includes(apiKey))).toEqual([]);
  for (const { code, cleanup } of results) {
    expect(cleanup).not.toBe("failed");
    if (code !== undefined && code !== "credential_missing") expect(suite.codes, finished.output).toHaveProperty(code);
  }
  const byId = results.map((result) => [result.cellId.replace("agents/", ""), result] as const);
  const verdicts = Object.fromEntries(byId.map(([id, result]) => [id, verdictOf(result)]));
  return { ...finished, results: Object.fromEntries(byId), verdicts };
}

function verdictOf({ outcome, failureClass, code, checkpoints }: AttemptResult): string {
  const failed = checkpoints.find(({ status }) => status === "failed");
  return [outcome === "failed" ? failureClass : outcome, code, failed && `at ${failed.name}`].filter(Boolean).join(" ");
}
