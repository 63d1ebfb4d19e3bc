import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { AttemptResult, Config, Plan, PlannedCell, RunRecord } from "@seatrial/core";
import { cellsToRun, UsageError } from "@seatrial/core/catalog";
import type { Lock } from "@seatrial/process";
import type { Installation } from "../installation.ts";
import type { Planned, PlanRequest, RunEvent } from "../protocol.ts";
import type { Conclusion } from "../state/conclude.ts";
import { lockCampaign } from "../state/locks.ts";
import type { ProgressFile } from "../state/progress-file.ts";
import { systemCode } from "../state/state-folder.ts";
import type { CatalogRequest } from "../suites/catalog.ts";
import { Budget } from "./budget.ts";
import type { DispatchedRun, Dispatcher } from "./dispatcher.ts";
import type { ExecutorListener } from "./executor-process.ts";
import { LocalHost } from "./local-host.ts";
import type { Earlier } from "./resume.ts";
import { runSchedule } from "./scheduler.ts";

export interface RunRequest extends CatalogRequest, Pick<Plan, "shard" | "maxCents"> {
  /** How the user calls the program, for the commands that are suggested to them. */
  command: string;
  /** The campaign gets a new folder in it. Without one, as for an errand, nothing is kept. */
  outFolder?: string;
  resume?: { campaign: string; retryFailed: boolean; hasQueue?: boolean };
}

export interface ExecuteOptions {
  concurrency?: number;
  signKey?: string;
  /** Sends cells to other machines. */
  dispatch?(run: DispatchedRun): Promise<Dispatcher>;
}

export interface CampaignOutcome extends Conclusion {
  /** The newest attempt of each attempted cell, earlier runs included. */
  results: Map<string, AttemptResult>;
  stopReason: RunRecord["stopReason"];
  /** False if the journal was kept, for `reap`. */
  isSettled: boolean;
}

/** A run that is planned and has created nothing yet. Call `execute` or `discard`. */
export interface PreparedRun {
  plan: Plan;
  config: Config;
  campaignFolder: string;
  /** What this run will try. */
  cells: PlannedCell[];
  /** What is left of `--max-cents` after earlier attempts. */
  freeCents: number | undefined;
  execute(options?: ExecuteOptions): Promise<CampaignOutcome>;
  discard(): Promise<void>;
}

interface Setting extends ExecutorListener {
  installation: Installation;
  /** The run's one cancellation state. Its reason is the name of what stopped the run, such as SIGINT. */
  signal: AbortSignal;
}

export async function prepareRun(request: RunRequest, setting: Setting): Promise<PreparedRun> {
  const run = new CampaignRun(request, setting);
  try {
    return await run.prepare();
  } catch (error) {
    await run.discard();
    throw error;
  }
}

class CampaignRun {
  readonly #request: RunRequest;
  readonly #setting: Setting;
  readonly #host: LocalHost;
  #campaignLock: Lock | undefined;
  #earlier: Earlier | undefined;
  #progress: ProgressFile | undefined;

  constructor(request: RunRequest, setting: Setting) {
    this.#request = request;
    this.#setting = setting;
    this.#host = LocalHost.create(setting.installation, { ...setting, onEvent: (event) => this.#emit(event) });
  }

  async prepare(): Promise<PreparedRun> {
    const { outFolder = this.#host.state.folder, resume, command, ...request } = this.#request;
    const { signal, installation } = this.#setting;
    const campaignId = `${new Date().toISOString().replace(/[-:.]/g, "")}-${randomUUID().slice(0, 4)}`;
    let campaignFolder = path.resolve(outFolder, campaignId);
    const invocation = { command, workFolder: path.relative(campaignFolder, "."), configFile: request.configFile };
    let planRequest: PlanRequest = { ...request, campaignId, invocation };

    const resuming = resume && (await import("./resume.ts"));
    if (resume && resuming) {
      const { readEarlier, refuseIfDispatched } = resuming;
      // A folder that is not there is refused by name just below.
      if (existsSync(resume.campaign)) this.#campaignLock = lockCampaign(resume.campaign);
      if (!resume.hasQueue) refuseIfDispatched(resume.campaign);
      this.#earlier = readEarlier(resume.campaign, Object.keys(installation.builtIns));
      const configFile = request.configFile ?? this.#earlier.request.configFile;
      planRequest = { ...this.#earlier.request, configFile, campaignId: this.#earlier.plan.campaignId, invocation };
      campaignFolder = this.#earlier.folder;
    }
    const planned = await this.#host.plan(planRequest, signal);
    const earlier = this.#earlier;
    const plan = earlier?.plan ?? planned.plan;
    const cells =
      (earlier && resuming?.cellsToResume(earlier, planned.plan, resume?.retryFailed ?? false)) ?? cellsToRun(plan);
    const maxCents = earlier ? (request.maxCents ?? plan.maxCents) : plan.maxCents;
    const prepared: PreparedRun = {
      plan,
      config: planned.config,
      campaignFolder,
      cells,
      freeCents: maxCents === undefined ? undefined : maxCents - (earlier?.spentCents ?? 0),
      execute: (options = {}) => this.#execute(prepared, planned, options),
      discard: () => this.discard(),
    };
    return prepared;
  }

  async discard(): Promise<void> {
    await this.#host.finish();
    this.#campaignLock?.release();
  }

  async #execute(prepared: PreparedRun, planned: Planned, options: ExecuteOptions): Promise<CampaignOutcome> {
    const { signal } = this.#setting;
    const host = this.#host;
    const cancel = (): void => {
      const subject = String(signal.reason);
      host.cancel({ outcome: "interrupted", code: "run_interrupted", subject }).catch(() => {});
    };
    const results = new Map(this.#earlier?.newest);
    let stopReason: RunRecord["stopReason"] = "runner_died";
    let conclusion: Conclusion & { isSettled: boolean };
    let dispatcher: Dispatcher | undefined;
    const leftElsewhere: Conclusion["leftovers"] = [];
    signal.addEventListener("abort", cancel);
    try {
      await this.#begin(prepared, planned, options.signKey);
      for (const order of this.#earlier?.lost.values() ?? []) {
        const { result } = (await host.attempt(order)) ?? {};
        if (result === undefined) break;
        results.set(result.cellId, result);
        leftElsewhere.push(...result.resources.map((resource) => ({ ...resource, suiteId: result.suiteId })));
      }
      const { concurrency } = options;
      const emit = (event: RunEvent): void => this.#emit(event);
      dispatcher = await options.dispatch?.({
        ...prepared,
        results,
        references: planned.suites,
        concurrency,
        local: host,
        emit,
        signal,
      });
      const { suites } = planned.plan;
      stopReason = await runSchedule({
        cells: prepared.cells,
        suites,
        concurrency,
        ...dispatcher?.schedule,
        budget: new Budget(prepared.freeCents),
        signal,
        run: async ({ id, suiteId, axes }) => {
          const attempt = (results.get(id)?.attempt ?? 0) + 1;
          const timeoutMs = suites.find((suite) => suite.id === suiteId)?.timeoutMs ?? 0;
          if (dispatcher === undefined) this.#emit({ type: "cell_started", cellId: id, attempt });
          const finished = await (dispatcher ?? host).attempt({ cell: { id, suiteId, axes }, attempt, timeoutMs });
          if (finished === undefined) return undefined;
          results.set(id, finished.result);
          this.#emit({ type: "cell_finished", ...finished });
          return finished.result;
        },
      });
    } finally {
      const [leftOnWorkers = []] = await Promise.all([dispatcher?.close(), host.close()]);
      leftElsewhere.push(...leftOnWorkers);
      this.#progress?.flush();
      this.#progress = undefined;
      conclusion = await host.finish(stopReason);
      this.#campaignLock?.release();
      signal.removeEventListener("abort", cancel);
    }
    return { ...conclusion, leftovers: [...conclusion.leftovers, ...leftElsewhere], results, stopReason };
  }

  /** The journal's head comes first, so that a kill at any later moment leaves a campaign that can be finished. */
  async #begin(
    { plan, campaignFolder, cells }: PreparedRun,
    planned: Planned,
    signKey: string | undefined,
  ): Promise<void> {
    const { writeJsonFile } = await import("@seatrial/core/campaign");
    const { ProgressFile } = await import("../state/progress-file.ts");
    const { errand, outFolder } = this.#request;
    try {
      this.#host.describe({
        campaignId: plan.campaignId,
        rehearsal: plan.rehearsal,
        source: planned.plan.source,
        campaignFolder,
        config: planned.config,
        suites: planned.suites,
        errand,
        reports: outFolder !== undefined,
        signKey: signKey && path.resolve(signKey),
      });
      if (this.#earlier === undefined) {
        mkdirSync(campaignFolder, { recursive: true, mode: 0o700 });
        this.#campaignLock = lockCampaign(campaignFolder);
        writeJsonFile(path.join(campaignFolder, "plan.json"), plan);
      }
    } catch (error) {
      const where = (error as NodeJS.ErrnoException).path ?? campaignFolder;
      throw new UsageError(
        `Cannot write ${where} (${systemCode(error)}). Free some space, or choose another folder with --out.`,
      );
    }
    this.#progress = new ProgressFile(campaignFolder, cells.length);
  }

  #emit(event: RunEvent): void {
    this.#progress?.follow(event);
    this.#setting.onEvent(event);
  }
}
