// The command's entry point, and the only part of it that touches signals and exit codes.
import { constants } from "node:os";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import type { Invocation } from "./usage/invocation.ts";

export async function main(): Promise<never> {
  // A reader that went away, as in `seatrial run | head`, is no reason to skip a teardown.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const cancellation = new AbortController();
  let exitCode = 0;

  const invocation: Invocation = {
    command: commandAsTyped(),
    cancel: (signal) => cancellation.abort(signal),
    catchSignals() {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, invocation.cancel);
      return cancellation.signal;
    },
    exitWith: (code) => {
      exitCode = code;
    },
  };
  try {
    await createProgram(invocation).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error !== cancellation.signal.reason)
      exitCode = await (await import("./terminal/crash.ts")).explainCrash(error);
  }
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  const { aborted, reason } = cancellation.signal;
  return process.exit(aborted ? 128 + constants.signals[reason as NodeJS.Signals] : exitCode);
}

/** So that a suggested command can be pasted as it is. */
function commandAsTyped(): string {
  const { npm_lifecycle_event: script, SEATRIAL_DEV } = process.env;
  if (script === "cli") return SEATRIAL_DEV ? "./dev pnpm cli" : "pnpm cli";
  const isInProject = script === "npx" || process.argv[1]?.endsWith("/node_modules/.bin/seatrial");
  return isInProject ? "npx seatrial" : "seatrial";
}
