import { renameSync } from "node:fs";
import type { AttemptResult } from "@seatrial/core";
import { attemptFolder, attemptNumbers } from "@seatrial/core/campaign";
import type { Report, Ticket } from "../messages.ts";
import { receive } from "./arrival.ts";
import type { Link } from "./link.ts";
import type { Run } from "./run.ts";

interface Awaited {
  ticket: Ticket;
  /** Settles once the stand-in is in the campaign's folder. */
  recorded?: Promise<unknown>;
}

/** The tickets that were recorded as `worker_lost`. That record stays, so a result that still comes is the next attempt. */
export class Latecomers {
  /** Told of each ticket whose result has come after all. */
  onArrival: ((ticket: Ticket) => void) | undefined;
  readonly #run: Run;
  readonly #link: Link;
  /** By cell. */
  readonly #awaited = new Map<string, Awaited>();
  #taking: Promise<unknown> = Promise.resolve();

  constructor(run: Run, link: Link) {
    this.#run = run;
    this.#link = link;
    for (const { code, cellId, attempt, subject: workerId = "", resources } of run.results.values()) {
      if (code === "worker_lost") this.expect({ id: resources[0]?.tag ?? "", workerId, cellId, attempt });
    }
  }

  get isWaiting(): boolean {
    return this.#awaited.size > 0;
  }

  expect(ticket: Ticket, recorded?: Promise<unknown>): void {
    this.#awaited.set(ticket.cellId, { ticket, recorded });
  }

  /** The cell is being tried again, and an older result must not stand in front of the new one. */
  forget(cellId: string): void {
    this.#awaited.delete(cellId);
  }

  /** Resolves once these reports and all earlier ones have been looked through. */
  take(reports: Report[]): Promise<void> {
    const taking = this.#taking.then(async () => {
      for (const report of reports) await this.#takeOne(report);
    });
    this.#taking = taking.catch(() => {});
    return taking;
  }

  async #takeOne(report: Report): Promise<void> {
    if (report.type !== "finished" || report.parcel === undefined) return;
    const awaited = [...this.#awaited.values()].find(({ ticket }) => ticket.id === report.ticketId);
    if (awaited === undefined) return;
    const { ticket, recorded } = awaited;
    await recorded;
    await receive({ ticket, parcel: report.parcel }, this.#link.channel, this.#run, (result, folder) => {
      if (this.#awaited.has(ticket.cellId)) this.#file(ticket, result, folder);
    });
  }

  #file(ticket: Ticket, sent: AttemptResult, folder: string): void {
    const { cellId } = ticket;
    const { campaignFolder, results, restate } = this.#run;
    const attempt = (attemptNumbers(campaignFolder, cellId).at(-1) ?? 0) + 1;
    const result = { ...sent, attempt, details: { ...sent.details, lateResultOfAttempt: sent.attempt } };
    restate(folder, result);
    renameSync(folder, attemptFolder(campaignFolder, cellId, attempt));
    results.set(cellId, result);
    this.#awaited.delete(cellId);
    this.onArrival?.(ticket);
    this.#link.notice(
      `The result of ${cellId} has arrived after all, and is its attempt ${attempt}: ${result.outcome}.`,
    );
  }
}
