import type { AttemptResult } from "@seatrial/core";
import { type Cli, createCli, type Finished } from "@seatrial/testing";
import { actorsWith, type Fault } from "./managed-double/faults.ts";
import { ManagedDouble } from "./managed-double/server.ts";

export const KEY_NAME = "QWEN_MANAGED_AGENT_AUTH_SIGNING_KEY";

export interface ManagedProject {
  cli: Cli;
  double: ManagedDouble;
  /** The arguments that run these cells. */
  runOf(glob: string): string[];
  run(glob: string): Promise<Finished>;
}

/** A project whose config attaches to a fresh double, with the signing key in its secret file. */
export async function managedProject(fault: Fault | "sound" = "sound"): Promise<ManagedProject> {
  const double = await ManagedDouble.start();
  const cli = createCli();
  cli.write("qa.json", {
    secretFile: cli.write("qa.env", `${KEY_NAME}=${double.signingKey}\n`),
    target: { mode: "attach", baseURL: double.baseURL, expectedCommit: "0123abc" },
    suites: { qwen: { managed: { actors: actorsWith(fault) } } },
  });
  const runOf = (glob: string): string[] => ["run", "--config", "qa.json", "--yes", "--id", `qwen/managed/${glob}`];
  return { cli, double, runOf, run: (glob) => cli.run(runOf(glob)) };
}

export function resultsOf(cli: Cli): AttemptResult[] {
  return cli.json<{ results: AttemptResult[] }>("normalized-results.json").results;
}

/** Each cell's code, or `passed`. */
export function codesOf(cli: Cli): Record<string, string> {
  return Object.fromEntries(resultsOf(cli).map(({ cellId, code, outcome }) => [cellId, code ?? outcome]));
}
