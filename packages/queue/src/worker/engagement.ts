import { rmSync } from "node:fs";
import { attemptFolder } from "@seatrial/core/campaign";
import { waitFor, withDeadline } from "@seatrial/core/catalog";
import type { AttemptOrder, Report } from "../messages.ts";
import type { Channel } from "../store/channel.ts";
import { Assignment } from "./assignment.ts";
import { deliverAttempt, deliverRuns } from "./deliver.ts";
import type { Lease } from "./lease.ts";
import type { Machine, Session, Step } from "./machine.ts";

/** How long evidence is kept for a campaign that the store no longer knows, in case its coordinator returns. */
const KEEP_MS = 3_600_000;

export interface Workplace {
  workerId: string;
  machine: Machine;
  lease: Lease;
  leaseMs: number;
  signal: AbortSignal;
  hasFreeSlot(): boolean;
}

type Answer = () => Promise<void>;

/** A worker's part in one campaign: the tickets that it has seen, and the session that runs them. */
export class Engagement {
  readonly #workplace: Workplace;
  readonly #channel: Channel;
  readonly #assignments = new Map<string, Assignment>();
  /** The ticket of each cell that holds a slot. */
  readonly #running = new Map<string, string>();
  readonly #folders: string[] = [];
  #session: Promise<Session> | undefined;
  #closing: Promise<void> | undefined;
  #heard: { beat: string | null; atMs: number } = { beat: null, atMs: performance.now() };

  constructor(workplace: Workplace, channel: Channel) {
    this.#workplace = workplace;
    this.#channel = channel;
  }

  get busy(): number {
    return this.#running.size;
  }

  get isIdle(): boolean {
    return this.#session === undefined && this.busy === 0;
  }

  take(order: AttemptOrder): void {
    const { ticket, round } = order;
    const known = this.#assignments.get(ticket.id);
    if (known === undefined) this.#assignments.set(ticket.id, new Assignment(round, () => this.#run(order)));
    else known.repeat(round);
    // A store that has restarted may have forgotten the claim, by which this worker's heir would find the attempt.
    if (known?.isRunning) this.#channel.claim(ticket).catch(() => {});
  }

  /** Follows the coordinator. If that has died, running cells go on, and their results wait in the store. */
  async review(): Promise<void> {
    if (this.#session === undefined && this.#folders.length === 0) return;
    const { beat, stoppedBy } = await this.#channel.status();
    if (beat !== this.#heard.beat) this.#heard = { beat, atMs: performance.now() };
    const silentMs = performance.now() - this.#heard.atMs;
    if (this.#session === undefined) {
      if (beat === null && silentMs > KEEP_MS) this.removeFolders();
    } else if (this.#closing === undefined && (stoppedBy || (this.busy === 0 && silentMs > this.#workplace.leaseMs))) {
      this.close(stoppedBy)
        .then(() => this.part())
        .catch(() => {});
    }
  }

  /** Waits for the running cells, which `stoppedBy` interrupts, then tears the campaign-wide fixtures down. */
  async close(stoppedBy?: string): Promise<void> {
    const opening = this.#session;
    if (stoppedBy !== undefined) {
      const problem = { outcome: "interrupted", code: "run_interrupted", subject: stoppedBy.slice(0, 40) } as const;
      opening?.then((session) => session.cancel(problem)).catch(() => {});
    }
    this.#closing ??= this.#closeSession(opening).finally(() => {
      this.#session = undefined;
      this.#closing = undefined;
    });
    await this.#closing;
  }

  /** Tells the coordinator what became of the fixtures. Gives whether the store has taken every answer too. */
  async part(): Promise<boolean> {
    const answered = await Promise.all([...this.#assignments.values()].map((assignment) => assignment.isAnswered()));
    await deliverRuns(this.#channel, { workerId: this.#workplace.workerId, folders: this.#folders, isFinal: false });
    return answered.every(Boolean);
  }

  removeFolders(): void {
    for (const folder of this.#folders.splice(0)) rmSync(folder, { recursive: true, force: true });
  }

  async #run(order: AttemptOrder): Promise<Answer> {
    const { machine, signal } = this.#workplace;
    const { id: ticketId, cellId, attempt } = order.ticket;
    const decline = (reason: "busy" | "unfit") => () => this.#channel.post({ type: "declined", ticketId, reason });
    const job = machine.jobFor(order);
    if (job === undefined) return decline("unfit");
    if (signal.aborted || this.#closing || this.#running.has(cellId) || !this.#workplace.hasFreeSlot())
      return decline("busy");

    this.#running.set(cellId, ticketId);
    try {
      this.#session ??= this.#open(order);
      const session = await this.#session.catch(() => undefined);
      if (session === undefined) return decline("unfit");
      const leaseFile = await this.#claim(order).catch(() => undefined);
      if (leaseFile === undefined) return decline("busy");
      this.#tell({ type: "started", ticketId });
      const hasBegun = await session.attempt({ ...job, attempt, tag: ticketId, leaseFile }).catch((error: Error) => {
        machine.notice(error.message);
        return true;
      });
      if (!hasBegun) return decline(this.#closing ? "busy" : "unfit");
      const folder = attemptFolder(session.folder, cellId, attempt);
      return () => deliverAttempt(this.#channel, { ticketId, folder }, machine.notice);
    } finally {
      this.#running.delete(cellId);
    }
  }

  async #open(order: AttemptOrder): Promise<Session> {
    const { machine } = this.#workplace;
    this.#heard.atMs = performance.now();
    try {
      const session = await machine.open(order, (step) => this.#follow(step));
      this.#folders.push(session.folder);
      return session;
    } catch (error) {
      this.#session = undefined;
      machine.notice(
        `Refused the campaign ${order.campaignId}. Restart this worker once this is solved: ${(error as Error).message}`,
      );
      throw error;
    }
  }

  /**
   * The lease is read before the claim is made, so that a pause between the two stops the cell. The epoch is read
   * after it: in a later one, the store may have forgotten that the ticket was withdrawn and its cell sent elsewhere.
   */
  #claim({ ticket, epoch }: AttemptOrder): Promise<string | undefined> {
    const { lease, leaseMs: timeoutMs, signal: stopping } = this.#workplace;
    return withDeadline({ timeoutMs, signal: stopping }, async (signal) => {
      const leaseFile = await waitFor({ timeoutMs, signal }, () => lease.file);
      const [isClaimed, epochNow] = await Promise.all([this.#channel.claim(ticket), this.#channel.epoch()]);
      return isClaimed && epochNow === epoch ? leaseFile : undefined;
    });
  }

  async #closeSession(opening: Promise<Session> | undefined): Promise<void> {
    await Promise.all([...this.#assignments.values()].map((assignment) => assignment.ran));
    const session = await opening?.catch(() => undefined);
    await session?.close().catch((error: Error) => this.#workplace.machine.notice(error.message));
  }

  #follow({ type, cellId, name }: Step): void {
    const ticketId = this.#running.get(cellId);
    if (ticketId !== undefined) this.#tell({ type, ticketId, name: name.slice(0, 300) });
  }

  /** For progress, which nothing depends on. */
  #tell(report: Report): void {
    this.#channel.post(report).catch(() => {});
  }
}
