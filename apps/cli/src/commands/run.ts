import path from "node:path";
import { UsageError } from "@seatrial/core/catalog";
import {
  type CampaignOutcome,
  type PreparedRun,
  prepareRun,
  type RunRequest,
  reap,
  stillRunning,
} from "@seatrial/runner";
import type { DispatchOptions, RunQueue } from "../queue/dispatch.ts";
import { catalogRequestOf, type SelectionOptions } from "../selection.ts";
import { type Supervision, supervise } from "../supervision.ts";
import { type Tally, tallyOf } from "../tally.ts";
import { Terminal } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";
import type { Invocation } from "../usage/invocation.ts";

export interface RunOptions extends SelectionOptions, DispatchOptions, Pick<RunRequest, "shard" | "maxCents"> {
  out: string;
  dryRun?: boolean;
  yes?: boolean;
  concurrency?: number;
  resume?: string;
  retryFailed?: boolean;
  signKey?: string;
  showErrors?: boolean;
  json?: boolean;
}

/** A resumed campaign's last executor may still be tearing down. */
const RESUME_WAIT_MS = 60_000;

export async function run(given: RunOptions, invocation: Invocation): Promise<number> {
  const supervision = supervise(invocation, given);
  const { terminal, progress } = supervision;
  const options = { ...given, resume: await campaignToResume(given.resume, terminal) };
  const request = requestOf(options, invocation);
  const connect = await queueOf(options, supervision);
  if (options.signKey !== undefined) (await import("@seatrial/report")).checkSigningKey(options.signKey);
  if (!options.dryRun) await reapFirst(supervision, options, invocation);

  const preparing = prepareRun(request, supervision);
  const [prepared, queue] = await Promise.all([preparing, connect?.(preparing)]);
  if (!(await goAhead(prepared, options, supervision, queue))) return 0;

  terminal.line(["bold", headingOf(prepared, options)]);
  progress.start(prepared.cells.length);
  const outcome = await prepared.execute({ ...options, dispatch: queue?.dispatch }).finally(() => progress.stop());
  const tally = tallyOf(prepared.plan, outcome);
  const { hasHiddenMessages, explainedCells } = progress;
  const { printSummary } = await import("../terminal/summary.ts");
  printSummary(terminal, {
    prepared,
    outcome,
    tally,
    command: invocation.command,
    queueOptions: queue?.asOptions,
    elapsedMs: performance.now(),
    hasHiddenMessages,
    explainedCells,
  });
  if (options.json) new Terminal(process.stdout, terminal.redactor).json(jsonOf(prepared, outcome, tally));
  return tally.exitCode;
}

/** A folder that holds campaigns stands for the newest. */
async function campaignToResume(folder: string | undefined, terminal: Terminal): Promise<string | undefined> {
  if (folder === undefined) return undefined;
  const campaign = (await import("@seatrial/report")).newestCampaign(folder);
  if (campaign !== folder) terminal.line(`The newest campaign in ${folder} is ${campaign}.`);
  return campaign;
}

function requestOf(options: RunOptions, { command }: Invocation): RunRequest {
  const { out: outFolder, shard, maxCents, resume, retryFailed = false } = options;
  if (resume !== undefined) {
    return {
      suites: [],
      rehearsal: false,
      configFile: options.config,
      command,
      outFolder,
      maxCents,
      resume: { campaign: resume, retryFailed, hasQueue: options.queue !== undefined },
    };
  }
  if (retryFailed) throw new UsageError("--retry-failed needs --resume, with the campaign's folder.");
  return { ...catalogRequestOf(options), command, outFolder, shard, maxCents };
}

/** Gives the function that connects to the queue, if there is one. Without, none of its code is loaded. */
async function queueOf(
  options: RunOptions,
  supervision: Supervision,
): Promise<((preparing: Promise<PreparedRun>) => Promise<RunQueue>) | undefined> {
  const { queue, queueCa, queuePlaintext, queueWait } = options;
  if (queue !== undefined) return (await import("../queue/connector.ts")).connector({ ...options, queue }, supervision);
  if (queueCa ?? queuePlaintext ?? queueWait) throw new UsageError("The --queue-… options need --queue, with its URL.");
  return undefined;
}

async function reapFirst(supervision: Supervision, { resume }: RunOptions, { command }: Invocation): Promise<void> {
  const reaped = await reap({ ...supervision, waitMs: resume === undefined ? 0 : RESUME_WAIT_MS });
  if (reaped.length > 0) (await import("../terminal/reaped.ts")).printReaped(supervision.terminal, reaped, command);
  supervision.signal.throwIfAborted();
  const busy = reaped.filter(({ status }) => status === "busy").map(({ description }) => description?.campaignFolder);
  if (resume !== undefined && busy.includes(path.resolve(resume))) throw stillRunning(resume);
}

/** Gives false after a dry run. Unless it gives true, the run is discarded. */
async function goAhead(
  prepared: PreparedRun,
  options: RunOptions,
  { terminal, signal }: Supervision,
  queue: RunQueue | undefined,
): Promise<boolean> {
  const needsConfirmation = !options.yes && prepared.cells.some((cell) => cell.budgetCents > 0);
  if (!options.dryRun && !needsConfirmation) return true;
  let isConfirmed = false;
  try {
    const { forecastOf, spendOf } = await import("../forecast.ts");
    const { confirmSpend, printForecast } = await import("../terminal/spend.ts");
    if (options.dryRun) {
      const forecast = await forecastOf(prepared, await queue?.survey());
      if (options.json) new Terminal(process.stdout, terminal.redactor).json(forecast);
      else printForecast(terminal, forecast);
    } else {
      await confirmSpend(terminal, spendOf(prepared), signal);
      isConfirmed = true;
    }
  } finally {
    if (!isConfirmed) await prepared.discard();
  }
  return isConfirmed;
}

function headingOf({ plan, cells }: PreparedRun, { resume }: RunOptions): string {
  const suites = plan.suites.map(({ id }) => id).join(", ");
  const shard = plan.shard ? `, shard ${plan.shard.index} of ${plan.shard.count}` : "";
  if (cells.length === 0) return resume ? "No cell is left to run." : `There is no cell to run in ${suites}${shard}.`;
  const rehearsal = plan.rehearsal ? ", as a rehearsal: made-up keys and a scripted model" : "";
  return `Running ${count(cells.length, "cell")} of ${suites}${shard}${rehearsal}`;
}

function jsonOf({ plan, campaignFolder }: PreparedRun, outcome: CampaignOutcome, tally: Tally): object {
  return {
    campaign: campaignFolder,
    dashboard: outcome.reported?.dashboard,
    rehearsal: plan.rehearsal,
    verdict: outcome.reported?.verdict,
    stopReason: outcome.stopReason,
    results: [...outcome.results.values()],
    notRun: tally.notRun,
    leftovers: outcome.leftovers,
  };
}
