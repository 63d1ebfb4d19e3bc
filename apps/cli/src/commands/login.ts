import { UsageError } from "@seatrial/core/catalog";
import { prepareRun } from "@seatrial/runner";
import { findConfigFile } from "../selection.ts";
import { supervise } from "../supervision.ts";
import { tallyOf } from "../tally.ts";
import { printCauses, printRemains } from "../terminal/summary.ts";
import type { Invocation } from "../usage/invocation.ts";

export async function login(options: { suite?: string; config?: string }, invocation: Invocation): Promise<number> {
  const supervision = supervise(invocation);
  const { terminal, progress } = supervision;
  const choice = options.suite === undefined ? { suites: [], fromConfig: true } : { suites: [options.suite] };
  const request = { ...choice, configFile: findConfigFile(options), rehearsal: false, command: invocation.command };
  const prepared = await prepareRun({ ...request, errand: "login" }, supervision);
  const { profileDir, freshness } = prepared.config.browser;
  if (profileDir === undefined || freshness === "signed-out") {
    await prepared.discard();
    throw new UsageError(
      'A sign-in is kept only in a profile. Set "browser": { "profileDir": "…", "freshness": "signed-in" } in the config.',
    );
  }

  progress.start(prepared.cells.length);
  const outcome = await prepared.execute().finally(() => progress.stop());
  const tally = tallyOf(prepared.plan, outcome);
  printCauses(terminal, prepared.plan, [...tally.failed, ...tally.blocked]);
  printRemains(terminal, prepared.plan, outcome, invocation.command);
  if (tally.exitCode === 0) terminal.line(`Signed in. Runs that use the profile ${profileDir} start signed in.`);
  return tally.exitCode;
}
