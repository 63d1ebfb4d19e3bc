import type { AttemptResult, CodeCatalog, Plan } from "@seatrial/core";
import { rerunCommand, shellWord } from "@seatrial/core/campaign";
import { explain } from "@seatrial/core/catalog";
import type { CampaignOutcome, PreparedRun } from "@seatrial/runner";
import type { Tally } from "../tally.ts";
import { printLeftovers } from "./leftovers.ts";
import { markOf } from "./progress.ts";
import type { Terminal } from "./terminal.ts";
import { count, duration, indent, shortPath } from "./words.ts";

const MAX_CELLS_A_CAUSE = 20;
const MAX_IDS_IN_COMMAND = 8;

const STOP_REASONS = {
  signal: "The run was stopped.",
  sign_in_timed_out: "The campaign stopped, as nobody signed in.",
  budget_exhausted:
    "What is left of --max-cents does not cover another cell's budgetCents. Raise one, or lower the other.",
  runner_died: "The campaign stopped, as no executor or queue could take its cells.",
  disk_error: "The campaign stopped, as it could not write to the disk.",
};

export interface Summary {
  prepared: PreparedRun;
  outcome: CampaignOutcome;
  tally: Tally;
  command: string;
  /** The options that name the run's queue, if it has one. */
  queueOptions?: string;
  elapsedMs: number;
  hasHiddenMessages: boolean;
  explainedCells: Set<string>;
}

const codesIn =
  (plan: Plan) =>
  (suiteId: string): CodeCatalog | undefined =>
    plan.suites.find(({ id }) => id === suiteId)?.codes;

export function printSummary(terminal: Terminal, summary: Summary): void {
  const { prepared, outcome, tally, command } = summary;
  printCauses(
    terminal,
    prepared.plan,
    [...tally.failed, ...tally.interrupted, ...tally.blocked],
    summary.explainedCells,
  );
  for (const { cellId } of tally.nowPassing) {
    terminal.line(["red", `\n${cellId} now passes.`], " Remove it from the config's expectedFailures.");
  }
  printRemains(terminal, prepared.plan, outcome, command);

  terminal.line(["bold", `\n${countsOf(tally)}`], ["dim", ` in ${duration(summary.elapsedMs)}`]);
  if (outcome.stopReason !== undefined && tally.notRun.length > 0) terminal.line(STOP_REASONS[outcome.stopReason]);
  if (outcome.reported) terminal.line(outcome.reported.verdict.sentence);
  if (summary.hasHiddenMessages)
    terminal.line("Error messages are not stored. Add --show-errors to see them, redacted.");
  printNextCommands(terminal, summary);
  if (outcome.reported) terminal.line("Dashboard: ", ["cyan", outcome.reported.dashboard]);
  if (outcome.reportProblem !== undefined) {
    terminal.line(
      ["red", `The reports could not be written (${outcome.reportProblem}).`],
      ` Once that is solved: ${command} reap`,
    );
  }
}

export function printRemains(terminal: Terminal, plan: Plan, outcome: CampaignOutcome, command: string): void {
  const { leftovers, isSettled, reportProblem } = outcome;
  if (leftovers.length > 0) {
    terminal.line(["red", `\n${count(leftovers.length, "resource")} may be left behind:`]);
    printLeftovers(terminal, leftovers, codesIn(plan));
  } else if (!isSettled && reportProblem === undefined) {
    terminal.line(["red", "\nA process of this run could not be ended."], ` Try again with: ${command} reap`);
  }
}

/** Cells that stopped in the same way are listed together, above what to do about it. */
export function printCauses(
  terminal: Terminal,
  plan: Plan,
  results: AttemptResult[],
  explainedCells?: Set<string>,
): void {
  const causes = Map.groupBy(results, (result) =>
    JSON.stringify([
      result.suiteId,
      result.outcome,
      result.code,
      result.subject,
      result.checkpoint,
      result.position,
      result.httpStatus,
    ]),
  );
  for (const sameCause of causes.values()) {
    const [first] = sameCause as [AttemptResult];
    const { code = "", subject, checkpoint, position, httpStatus } = first;
    const { meaning, nextStep } = explain({ code, subject }, codesIn(plan)(first.suiteId));
    terminal.line("");
    for (const result of sameCause.slice(0, MAX_CELLS_A_CAUSE))
      terminal.line(markOf(result), ["bold", ` ${result.cellId}`]);
    if (sameCause.length > MAX_CELLS_A_CAUSE) terminal.line(`  … and ${sameCause.length - MAX_CELLS_A_CAUSE} more.`);
    const where = [checkpoint && `at checkpoint ${checkpoint}`, httpStatus && `HTTP ${httpStatus}`, position];
    terminal.line(`  ${[code, ...where].filter(Boolean).join(", ")}`);
    const next = explainedCells?.has(first.cellId)
      ? nextStep.replace("Run the cell again with --show-errors", "Look above")
      : nextStep;
    terminal.line(indent(`${meaning}\nNext: ${next}`, 2));
  }
}

function countsOf({ passed, failed, expected, interrupted, blocked, notRun }: Tally): string {
  const excused = expected.length > 0 ? ` (${expected.length} expected)` : "";
  return [
    `${passed.length} passed`,
    failed.length > 0 && `${failed.length} failed${excused}`,
    interrupted.length > 0 && `${interrupted.length} interrupted`,
    blocked.length > 0 && `${blocked.length} blocked`,
    notRun.length > 0 && `${notRun.length} not run`,
  ]
    .filter(Boolean)
    .join(", ");
}

function printNextCommands(terminal: Terminal, { prepared, tally, command, queueOptions }: Summary): void {
  const through = queueOptions === undefined ? "" : ` ${queueOptions}`;
  const toRetry = [...tally.failed, ...tally.interrupted];
  const ids = [...[...toRetry, ...tally.blocked].map(({ cellId }) => cellId), ...tally.notRun];
  if (ids.length === 0) return;
  if (ids.length <= MAX_IDS_IN_COMMAND)
    terminal.line("Rerun:     ", ["cyan", rerunCommand(prepared.plan, ids) + through]);
  const resume = `${command} run --resume ${shellWord(shortPath(prepared.campaignFolder))}${through}`;
  terminal.line("Resume:    ", ["cyan", toRetry.length > 0 ? `${resume} --retry-failed` : resume]);
}
