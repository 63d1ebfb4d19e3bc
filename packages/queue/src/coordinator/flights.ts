import type { AttemptResult } from "@seatrial/core";
import type { Parcel, Report, Ticket } from "../messages.ts";
import { newId } from "../new-id.ts";
import { discard } from "../parcel.ts";
import { receive, suiteOfTicket } from "./arrival.ts";
import type { Ledger, Sent } from "./ledger.ts";
import type { Link } from "./link.ts";
import type { Run } from "./run.ts";

export const REPEAT_MS = 5000;
const MAX_DELIVERIES = 3;
// A worker that still beats but is this late counts as silent. It takes at most two minutes to load its suites.
const MAX_START_MS = 5 * 60_000;
export const MAX_CLEANUP_MS = 30 * 60_000;

export type Ending =
  | { type: "arrived"; result: AttemptResult }
  /** It is certain that the attempt has not begun and never will, so the cell may go to another worker. */
  | { type: "withdrawn" }
  | { type: "unaccounted"; code: "worker_lost" | "worker_died" | "evidence_not_delivered" | "evidence_rejected" }
  /** It stays in the ledger, for a later coordinator. */
  | { type: "left" };

interface Flight extends Sent {
  ended: PromiseWithResolvers<Ending>;
  sinceMs: number;
  round: string;
  asked?: { atMs: number; epoch: string };
  /** False once the worker may have begun it. */
  mayWithdraw: boolean;
  silentSinceMs?: number;
  isArriving: boolean;
  deliveries: number;
}

/** The tickets that are out. Each is followed until its worker answers, or until it is clear that it will not. */
export class Flights {
  /** The workers that were waited for in vain. */
  readonly lost = new Set<string>();
  readonly #run: Run;
  readonly #link: Link;
  readonly #ledger: Ledger;
  readonly #flights = new Map<string, Flight>();
  readonly #missed = new Set<string>();

  constructor(run: Run, link: Link, ledger: Ledger) {
    this.#run = run;
    this.#link = link;
    this.#ledger = ledger;
  }

  /** The ledger comes first, so that no kill can leave a cell on a worker that a later coordinator does not know of. */
  send(ticket: Ticket, { isPaid }: { isPaid: boolean }): Promise<Ending> {
    const sent = { type: "sent", ticket, epoch: this.#link.epoch } as const;
    this.#ledger.record(sent, isPaid);
    return this.follow(sent);
  }

  follow(sent: Sent): Promise<Ending> {
    const ended = Promise.withResolvers<Ending>();
    const flight: Flight = {
      ...sent,
      ended,
      sinceMs: this.#link.nowMs,
      round: newId(),
      mayWithdraw: true,
      isArriving: false,
      deliveries: 0,
    };
    this.#flights.set(sent.ticket.id, flight);
    if (this.#link.isBroken) this.#end(flight, { type: "left" });
    else if (this.#link.fleet.stateOf(sent.ticket.workerId) === "serving") this.#ask(flight);
    return ended.promise;
  }

  async review(): Promise<void> {
    const flights = [...this.#flights.values()];
    await Promise.all(flights.map((flight) => this.#review(flight)));
    const silent = flights
      .filter(({ silentSinceMs }) => silentSinceMs !== undefined)
      .map(({ ticket }) => ticket.workerId);
    for (const id of this.#missed) if (!silent.includes(id)) this.#missed.delete(id);
  }

  async take(report: Exclude<Report, { type: "parted" }>): Promise<void> {
    const flight = this.#flights.get(report.ticketId);
    if (report.type === "finished") return this.#finish(flight, report.parcel);
    if (flight === undefined) return;
    const { cellId, attempt, workerId } = flight.ticket;
    if (report.type === "declined") {
      this.#link.fleet.noteDeclined(workerId, report.reason);
      this.#end(flight, { type: "withdrawn" });
    } else if (report.type === "started") {
      this.#noteBegun(flight);
      this.#run.emit({ type: "cell_started", cellId, attempt });
    } else if (report.type === "checkpoint") {
      this.#run.emit({ type: "checkpoint", cellId, name: report.name });
    } else {
      this.#run.emit({ type: "teardown", cellId, key: report.ticketId, fixture: report.name, timeoutMs: 0 });
    }
  }

  /** A dead worker's heir has handed in all that it found. */
  async writeOff(workerId: string): Promise<void> {
    this.#ledger.record({ type: "died", workerId });
    for (const flight of [...this.#flights.values()].filter(({ ticket }) => ticket.workerId === workerId)) {
      await this.#giveUp(flight);
    }
  }

  /** Has the workers look at the campaign's record now, and not at their next beat. */
  nudgeWorkers(): void {
    const { campaignId } = this.#run.plan;
    for (const workerId of new Set([...this.#flights.values()].map(({ ticket }) => ticket.workerId))) {
      this.#link.store.mail.send(workerId, { type: "review", campaignId }).catch(() => {});
    }
  }

  leaveAll(): void {
    for (const flight of this.#flights.values()) this.#end(flight, { type: "left" });
  }

  async #review(flight: Flight): Promise<void> {
    const { fleet, nowMs, epoch } = this.#link;
    const { workerId } = flight.ticket;
    if (this.#ledger.dead.has(workerId) && !flight.isArriving) return this.#giveUp(flight);
    const isOverdue = this.#isOverdue(flight);
    if (isOverdue) fleet.noteDeclined(workerId, "unfit");
    const state = isOverdue ? "silent" : fleet.stateOf(workerId);
    flight.silentSinceMs = state === "silent" ? (flight.silentSinceMs ?? nowMs) : undefined;
    if (flight.isArriving) return;
    if (state === "serving") {
      if (flight.asked?.epoch !== epoch) flight.round = newId();
      if (flight.asked?.epoch !== epoch || nowMs - flight.asked.atMs >= REPEAT_MS) this.#ask(flight);
      return;
    }
    if ((await this.#withdraw(flight)) || flight.silentSinceMs === undefined || flight.isArriving) return;
    const { waitMs, signal } = this.#run;
    if (signal.aborted) this.#end(flight, { type: "left" });
    else if (nowMs - flight.silentSinceMs >= waitMs) {
      this.lost.add(workerId);
      this.#end(flight, { type: "unaccounted", code: "worker_lost" });
    } else if (!this.#missed.has(workerId)) {
      this.#missed.add(workerId);
      this.#link.notice(
        `The worker ${workerId} has fallen silent. Its cells keep their locks for up to ${waitMs / 1000} s more, until it reports its cleanup.`,
      );
    }
  }

  async #giveUp(flight: Flight): Promise<void> {
    if (!(await this.#withdraw(flight))) this.#end(flight, { type: "unaccounted", code: "worker_died" });
  }

  #isOverdue({ ticket, sinceMs, mayWithdraw }: Flight): boolean {
    const { timeoutMs = 0 } = suiteOfTicket(this.#run.plan, ticket) ?? {};
    return this.#link.nowMs - sinceMs > MAX_START_MS + (mayWithdraw ? 0 : timeoutMs + MAX_CLEANUP_MS);
  }

  /** An order or its answer can be lost with a connection or a server. The worker runs a ticket only once. */
  #ask(flight: Flight): void {
    const { store, nowMs, epoch } = this.#link;
    const { campaignId, rehearsal, suites } = this.#run.plan;
    const { ticket, round } = flight;
    const hashes = suites.map(({ definitionHash }) => definitionHash);
    flight.asked = { atMs: nowMs, epoch };
    const order = { type: "attempt", campaignId, rehearsal, hashes, ticket, epoch, round } as const;
    store.mail.send(ticket.workerId, order).catch(() => {});
  }

  /** A missing claim proves nothing if the store may have forgotten it. */
  async #withdraw(flight: Flight): Promise<boolean> {
    if (!flight.mayWithdraw) return false;
    const isCertain = (await this.#link.channel.withdraw(flight.ticket)) && (await this.#link.touch()) === flight.epoch;
    if (isCertain) this.#end(flight, { type: "withdrawn" });
    else if (this.#flights.has(flight.ticket.id)) this.#noteBegun(flight);
    return isCertain;
  }

  async #finish(flight: Flight | undefined, parcel: Parcel | undefined): Promise<void> {
    const { channel } = this.#link;
    if (parcel === undefined) {
      if (flight && !flight.isArriving) this.#end(flight, { type: "unaccounted", code: "evidence_not_delivered" });
      return;
    }
    if (flight && !flight.isArriving) await this.#receive(flight, parcel);
    await discard(parcel, channel);
  }

  async #receive(flight: Flight, parcel: Parcel): Promise<void> {
    const { channel } = this.#link;
    const { ticket } = flight;
    this.#noteBegun(flight);
    flight.isArriving = true;
    const result = await receive({ ticket, parcel }, channel, this.#run).finally(() => {
      flight.isArriving = false;
    });
    if (result !== undefined) {
      this.#end(flight, { type: "arrived", result });
      await channel.dropClaim(ticket.id);
    } else if (++flight.deliveries < MAX_DELIVERIES) {
      // A server that restarted in the middle of a parcel may have lost a part of it.
      flight.asked = undefined;
    } else {
      this.#end(flight, { type: "unaccounted", code: "evidence_rejected" });
    }
  }

  #noteBegun(flight: Flight): void {
    const { workerId } = flight.ticket;
    flight.mayWithdraw = false;
    if (!this.#ledger.engaged.has(workerId)) this.#ledger.record({ type: "engaged", workerId });
  }

  #end({ ticket, ended }: Flight, ending: Ending): void {
    if (!this.#flights.has(ticket.id)) return;
    if (ending.type === "withdrawn") this.#ledger.record({ type: "withdrawn", ticketId: ticket.id });
    this.#flights.delete(ticket.id);
    ended.resolve(ending);
  }
}
