import type { ReapedRun } from "@seatrial/runner";
import { printLeftovers } from "./leftovers.ts";
import type { Terminal } from "./terminal.ts";
import { count, shortPath } from "./words.ts";

export function printReaped(terminal: Terminal, runs: ReapedRun[], command: string): void {
  for (const run of runs.filter(({ status }) => status !== "untried")) printRun(terminal, run, command);
  const untried = runs.filter(({ status }) => status === "untried").length;
  if (untried > 0)
    terminal.line(["yellow", `${count(untried, "earlier run")} left something behind.`], ` See: ${command} reap`);
}

function printRun(terminal: Terminal, run: ReapedRun, command: string): void {
  const { runId, description, status, interrupted, leftovers, reportProblem } = run;
  const name = description?.reports ? `Run ${runId} (${shortPath(description.campaignFolder)})` : `Run ${runId}`;
  if (status === "cleaned") {
    const recorded = interrupted.length === 0 ? "" : ` ${count(interrupted.length, "unfinished attempt")} recorded.`;
    terminal.line(["green", "✓ "], `${name} is cleaned up.${recorded}`);
  } else if (status === "forgotten") {
    terminal.line(`${name} is forgotten.`);
  } else if (status === "busy") {
    terminal.line(
      ["yellow", `${name} is still being cleaned up by another process.`],
      ` Check later with: ${command} reap`,
    );
  } else if (status === "foreign") {
    terminal.line(
      `${name} belongs to another host or container (${description?.owner.host}). Only that one can reap it.`,
    );
  } else {
    terminal.line(["red", `${name} is not cleaned up:`]);
    printLeftovers(terminal, leftovers, (suiteId) => description?.suites.find(({ id }) => id === suiteId)?.codes);
    if (reportProblem !== undefined) terminal.line(`  Its reports could not be written (${reportProblem}).`);
    else if (leftovers.length === 0) terminal.line("  One of its processes could not be ended.");
    terminal.line(`  If you have dealt with it by hand: ${command} reap --forget ${runId}`);
  }
}
