import { mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@seatrial/core";
import { isUsageError, UsageError } from "@seatrial/core/catalog";
import type { Installation } from "../installation.ts";
import type { CellHost, Planned, PlanRequest, RunEvent } from "../protocol.ts";
import type { ExecutorListener } from "../supervisor/executor-process.ts";
import { LocalHost } from "../supervisor/local-host.ts";
import type { Outbox } from "./outbox.ts";

/** A spare starts a moment after a campaign has ended, so that it slows neither its cells nor its parting. */
const SPARE_DELAY_MS = 500;

interface StationRequest {
  suites: string[];
  configFile?: string;
  rehearsalsOnly?: boolean;
}

interface Setting extends ExecutorListener {
  installation: Installation;
  signal: AbortSignal;
}

/** A worker's run of one campaign. */
interface Session extends CellHost {
  /** Its attempts and, once it is closed, its run record are written here as in a campaign's folder. */
  folder: string;
  cancel(problem: Problem): Promise<void>;
  close(): Promise<void>;
}

interface Spare {
  host: LocalHost;
  warmed?: Promise<unknown>;
  follower?: (event: RunEvent) => void;
}

/** This machine as a worker uses it: each campaign gets a `LocalHost`, of which one is kept ready. */
export class Station {
  /** One plan for each suite that can run live here, and one for each that can rehearse. */
  readonly plans: Planned[] = [];
  readonly #request: StationRequest;
  readonly #setting: Setting;
  #spare: Spare | undefined;
  #spareTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(request: StationRequest, setting: Setting) {
    this.#request = request;
    this.#setting = setting;
  }

  /** Refuses a suite that can do neither. Gives the reason for each suite that can only rehearse. */
  async load(): Promise<string[]> {
    const { suites, rehearsalsOnly } = this.#request;
    this.#spare = this.#newSpare();
    const remarks: string[] = [];
    for (const suite of suites) {
      const refusals: UsageError[] = [];
      const modes = rehearsalsOnly ? [true] : [false, true];
      for (const rehearsal of modes) {
        try {
          this.plans.push(await this.#plan(this.#spare.host, { suites: [suite], rehearsal }));
        } catch (error) {
          if (!isUsageError(error)) throw error;
          refusals.push(error);
          if (!rehearsal) remarks.push(`${suite} is served for rehearsals only. ${error.message}`);
        }
      }
      if (refusals.length === modes.length) throw refusals[0];
    }
    return remarks;
  }

  /** Throws if the suites or the config are no longer what they were when the worker started. */
  async open(
    { campaignId, rehearsal, hashes }: { campaignId: string; rehearsal: boolean; hashes: string[] },
    outbox: Outbox,
    follower: (event: RunEvent) => void,
  ): Promise<Session> {
    const wanted = this.plans.filter(
      ({ plan }) =>
        plan.rehearsal === rehearsal && plan.suites.some(({ definitionHash }) => hashes.includes(definitionHash)),
    );
    const begin = async (spare: Spare): Promise<Session> => {
      const { host } = Object.assign(spare, { follower });
      const folder = outbox.folderFor(campaignId, host.state.id);
      try {
        // An executor runs with the plan that it finished last, which must not be the warm-up's.
        await spare.warmed;
        const { plan, config, suites } = await this.#plan(host, { ...pinned(wanted), rehearsal });
        if (!isDeepStrictEqual(config, wanted[0]?.config)) throw new UsageError("The config has changed.");
        const run = { campaignId, rehearsal, source: plan.source, campaignFolder: folder, config, suites };
        host.describe({ ...run, reports: false, served: true });
        mkdirSync(folder, { mode: 0o700 });
      } catch (error) {
        await this.#finish(host);
        throw error;
      }
      return {
        folder,
        attempt: (order) => host.attempt(order),
        cancel: (problem) => host.cancel(problem),
        close: () => host.close().finally(() => this.#finish(host)),
      };
    };
    // A spare's executor may have died while it waited.
    return begin(this.#takeSpare()).catch(() => begin(this.#takeSpare()));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#spareTimer);
    await this.#spare?.host.finish();
  }

  #plan(host: LocalHost, request: Pick<PlanRequest, "suites" | "rehearsal" | "expectedHashes">): Promise<Planned> {
    const { configFile } = this.#request;
    const invocation = { command: "", workFolder: "." };
    return host.plan({ ...request, configFile, campaignId: "", invocation }, this.#setting.signal);
  }

  #takeSpare(): Spare {
    const spare = this.#spare ?? this.#newSpare();
    this.#spare = undefined;
    clearTimeout(this.#spareTimer);
    return spare;
  }

  async #finish(host: LocalHost): Promise<void> {
    await host.finish();
    clearTimeout(this.#spareTimer);
    if (this.#isClosed || this.#spare !== undefined) return;
    this.#spareTimer = setTimeout(() => this.#warmSpare().catch(() => {}), SPARE_DELAY_MS);
  }

  /** Whatever fails here fails again, and is reported, when a campaign needs the host. */
  async #warmSpare(): Promise<void> {
    const spare = this.#newSpare();
    spare.warmed = this.#plan(spare.host, { ...pinned(this.plans), rehearsal: false }).catch(() => {});
    this.#spare = spare;
  }

  #newSpare(): Spare {
    const onEvent = (event: RunEvent): void => {
      this.#setting.onEvent(event);
      spare.follower?.(event);
    };
    const spare: Spare = { host: LocalHost.create(this.#setting.installation, { ...this.#setting, onEvent }) };
    return spare;
  }
}

/** Asks for these plans' suites, exactly as they were. */
function pinned(plans: Planned[]): Pick<PlanRequest, "suites" | "expectedHashes"> {
  const hashes = plans.flatMap(({ suites }) => suites).map(({ source, definitionHash }) => [source, definitionHash]);
  const expectedHashes: Record<string, string> = Object.fromEntries(hashes);
  return { suites: Object.keys(expectedHashes), expectedHashes };
}
