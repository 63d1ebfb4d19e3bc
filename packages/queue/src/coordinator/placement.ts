import type { PlannedCell } from "@seatrial/core";
import type { Fleet, Member, Misfit } from "./fleet.ts";
import { isLocalLock } from "./limits.ts";

export type Place =
  { type: "seated"; workerId: string; vacate(): void } | { type: "unserved"; misfit: Misfit } | { type: "stopped" };

interface Waiting {
  cell: PlannedCell;
  resolve(place: Place): void;
  unservedSinceMs?: number;
}

/** Something that only so many cells may use at once: a worker, a suite on a worker, or a lock on a host. */
type Seat = [name: string, limit: number];

/** Finds a worker for each cell that the scheduler has released. When and whether a cell runs is not decided here. */
export class Placement {
  readonly #fleet: Fleet;
  readonly #waitMs: number;
  readonly #notice: (text: string) => void;
  readonly #waiting = new Set<Waiting>();
  readonly #taken = new Map<string, number>();
  /** By reason, so that a hundred cells that lack the same thing wait once and not a hundred times. */
  readonly #unservedSince = new Map<string, number>();
  #members: Member[];
  #nowMs = 0;
  #isStopped = false;

  constructor(fleet: Fleet, waitMs: number, notice: (text: string) => void) {
    this.#fleet = fleet;
    this.#members = fleet.members;
    this.#waitMs = waitMs;
    this.#notice = notice;
  }

  find(cell: PlannedCell): Promise<Place> {
    if (this.#isStopped) return Promise.resolve({ type: "stopped" });
    return new Promise((resolve) => {
      const waiting = { cell, resolve };
      this.#waiting.add(waiting);
      if (!this.#seat(waiting)) this.#judge(waiting);
    });
  }

  /** Counts a cell that is on a worker already. Gives the function that frees its place. */
  adopt(cell: PlannedCell, workerId: string): () => void {
    const member = this.#fleet.members.find(({ id }) => id === workerId);
    return this.#occupy(member ? this.#seatsOf(member, cell) : []);
  }

  /** Call it after the fleet has been refreshed. */
  review(nowMs: number): void {
    this.#nowMs = nowMs;
    if (this.#fleet.members.some((member) => !this.#members.includes(member))) this.#unservedSince.clear();
    this.#members = this.#fleet.members;
    this.#fill();
    for (const waiting of this.#waiting) this.#judge(waiting);
  }

  stop(): void {
    this.#isStopped = true;
    for (const waiting of this.#waiting) this.#end(waiting, { type: "stopped" });
  }

  #fill(): void {
    for (const waiting of this.#waiting) {
      if (!this.#fleet.members.some((member) => this.#freeSlots(member) > 0)) return;
      this.#seat(waiting);
    }
  }

  #seat(waiting: Waiting): boolean {
    const { cell } = waiting;
    const isFree = ([name, limit]: Seat): boolean => (this.#taken.get(name) ?? 0) < limit;
    const [member] = this.#fleet.members
      .filter(
        (one) => this.#freeSlots(one) > 0 && !this.#fleet.misfit(one, cell) && this.#seatsOf(one, cell).every(isFree),
      )
      .sort((first, second) => this.#freeSlots(second) - this.#freeSlots(first));
    if (member === undefined) return false;
    this.#end(waiting, { type: "seated", workerId: member.id, vacate: this.#occupy(this.#seatsOf(member, cell)) });
    return true;
  }

  #judge(waiting: Waiting): void {
    const misfit = this.#fleet.nearestMisfit(waiting.cell);
    if (misfit === undefined) {
      waiting.unservedSinceMs = undefined;
      return;
    }
    if (!this.#unservedSince.has(misfit.reason)) {
      this.#unservedSince.set(misfit.reason, this.#nowMs);
      this.#notice(
        `No worker can serve ${waiting.cell.id}: ${misfit.reason}. Waiting up to ${this.#waitMs / 1000} s for one.`,
      );
    }
    waiting.unservedSinceMs ??= this.#unservedSince.get(misfit.reason) as number;
    if (this.#nowMs - waiting.unservedSinceMs >= this.#waitMs) this.#end(waiting, { type: "unserved", misfit });
  }

  #seatsOf(member: Member, cell: PlannedCell): Seat[] {
    const suite = this.#fleet.suiteOf(member, cell);
    const locks = suite?.cells[cell.id]?.locks.filter(isLocalLock) ?? [];
    return [
      [member.id, member.offer.slots],
      [`${member.id} ${cell.suiteId}`, suite?.slots ?? 0],
      ...locks.map((lock): Seat => [`${member.offer.host} ${lock}`, 1]),
    ];
  }

  #occupy(seats: Seat[]): () => void {
    const add = (amount: number): void => {
      for (const [name] of seats) this.#taken.set(name, (this.#taken.get(name) ?? 0) + amount);
    };
    add(1);
    return () => {
      add(-1);
      this.#fill();
    };
  }

  #freeSlots({ id, offer, busyElsewhere }: Member): number {
    return offer.slots - busyElsewhere - (this.#taken.get(id) ?? 0);
  }

  #end(waiting: Waiting, place: Place): void {
    this.#waiting.delete(waiting);
    waiting.resolve(place);
  }
}
