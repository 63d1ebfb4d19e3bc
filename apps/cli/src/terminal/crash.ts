import { isUsageError } from "@seatrial/core/catalog";
import { Terminal } from "./terminal.ts";

/** Prints an error that ended a command, without a stack, and gives the exit code. */
export function explainCrash(error: unknown): number {
  const terminal = new Terminal(process.stderr);
  const message = error instanceof Error ? error.message : String(error);
  terminal.line(["red", "error: "], message);
  if (process.env.SEATRIAL_DEBUG && error instanceof Error) terminal.line(error.stack ?? "");
  return isUsageError(error) ? 2 : 1;
}
