import { existsSync } from "node:fs";
import type { RunRecord } from "@seatrial/core";
import { runFile, writeJsonFile } from "@seatrial/core/campaign";
import type { Report } from "../messages.ts";
import { newId } from "../new-id.ts";
import { MAX_CLEANUP_MS, REPEAT_MS } from "./flights.ts";
import type { Ledger } from "./ledger.ts";
import type { Link } from "./link.ts";
import type { Leftover, Run } from "./run.ts";
import { unknownFixtures } from "./stand-ins.ts";

interface Awaited {
  sinceMs: number;
  askedAtMs?: number;
  silentSinceMs?: number;
}

/** The end of a campaign on each worker: its campaign-wide fixtures are torn down, and it says what became of them. */
export class Partings {
  /** What workers could not remove, or did not account for. */
  leftovers: Leftover[] = [];
  readonly #run: Run;
  readonly #link: Link;
  readonly #ledger: Ledger;
  readonly #lost: ReadonlySet<string>;
  readonly #awaited = new Map<string, Awaited>();
  #done: PromiseWithResolvers<void> | undefined;

  constructor(run: Run, link: Link, ledger: Ledger, lost: ReadonlySet<string>) {
    this.#run = run;
    this.#link = link;
    this.#ledger = ledger;
    this.#lost = lost;
  }

  closeAll(workerIds: string[]): Promise<void> {
    this.#done = Promise.withResolvers();
    for (const workerId of workerIds) this.#awaited.set(workerId, { sinceMs: this.#link.nowMs });
    this.review();
    return this.#done.promise;
  }

  take({ workerId, runs }: Extract<Report, { type: "parted" }>): void {
    for (const record of runs) this.#file(record, workerId);
    this.#ledger.record({ type: "parted", workerId });
    this.#awaited.delete(workerId);
    if (this.#awaited.size === 0) this.#done?.resolve();
  }

  review(): void {
    for (const [workerId, awaited] of this.#awaited) {
      if (this.#link.isBroken || !this.#keepsWaiting(workerId, awaited)) this.#awaited.delete(workerId);
    }
    if (this.#awaited.size === 0) this.#done?.resolve();
  }

  #keepsWaiting(workerId: string, awaited: Awaited): boolean {
    const { fleet, store, nowMs } = this.#link;
    const { plan, references, waitMs, signal } = this.#run;
    const state = nowMs - awaited.sinceMs > MAX_CLEANUP_MS ? "silent" : fleet.stateOf(workerId);
    const holders = this.#ledger.engaged.has(workerId) ? references.filter((suite) => suite.hasCampaignFixtures) : [];
    if (state === "serving" && nowMs - (awaited.askedAtMs ?? -REPEAT_MS) >= REPEAT_MS) {
      awaited.askedAtMs = nowMs;
      store.mail.send(workerId, { type: "close", campaignId: plan.campaignId }).catch(() => {});
    }
    awaited.silentSinceMs = state === "silent" ? (awaited.silentSinceMs ?? nowMs) : undefined;
    if (awaited.silentSinceMs === undefined) return true;
    if (holders.length === 0) return false;
    if (!this.#lost.has(workerId) && !signal.aborted && nowMs - awaited.silentSinceMs < waitMs) return true;

    const now = new Date().toISOString();
    const runId = newId();
    const resources = holders.map(({ id }) => ({ ...unknownFixtures(workerId, runId, "worker_lost"), suiteId: id }));
    this.#file(
      { schema: "seatrial.run", version: 1, runId, startedAt: now, finishedAt: now, resources, findings: [] },
      workerId,
    );
    return false;
  }

  /** A record that says nothing is left out, so that the folder is what a local run would leave. */
  #file(record: RunRecord, workerId: string): void {
    const file = runFile(this.#run.campaignFolder, record.runId);
    if (record.resources.length + record.findings.length === 0 || existsSync(file)) return;
    writeJsonFile(file, record);
    const unremoved = record.resources.filter(({ status }) => status === "failed" || status === "unknown");
    this.leftovers.push(...unremoved.map(({ suiteId = "", ...resource }) => ({ ...resource, suiteId })));
    if (unremoved.length > 0)
      this.#link.notice(`The worker ${workerId} may have left something behind. Run \`seatrial reap\` on its machine.`);
  }
}
