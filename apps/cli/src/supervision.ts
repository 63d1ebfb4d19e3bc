import type { Redactor } from "@seatrial/redaction";
import type { Installation, RunEvent } from "@seatrial/runner";
import { installation } from "./installation.ts";
import { Progress } from "./terminal/progress.ts";
import { Terminal } from "./terminal/terminal.ts";
import type { Invocation } from "./usage/invocation.ts";

/** What the runner needs from a command that starts executors, with the terminal that shows their work. */
export interface Supervision {
  terminal: Terminal;
  progress: Progress;
  installation: Installation;
  redactor: Redactor;
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
  onSignal(signal: NodeJS.Signals): void;
}

export function supervise(
  invocation: Invocation,
  { json, showErrors }: { json?: boolean; showErrors?: boolean } = {},
): Supervision {
  const terminal = new Terminal(json ? process.stderr : process.stdout);
  const progress = new Progress(terminal, showErrors);
  const signal = invocation.catchSignals();
  signal.addEventListener("abort", () =>
    progress.say(["yellow", `${signal.reason}: stopping. Cleanup runs to its end.`]),
  );
  const onEvent = (event: RunEvent): void => progress.follow(event);
  return {
    terminal,
    progress,
    installation,
    redactor: terminal.redactor,
    signal,
    onEvent,
    onSignal: invocation.cancel,
  };
}
