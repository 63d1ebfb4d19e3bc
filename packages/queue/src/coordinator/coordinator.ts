import type { PlannedCell, PlannedSuite } from "@seatrial/core";
import type { Report, Ticket } from "../messages.ts";
import { newId } from "../new-id.ts";
import type { Store } from "../store/store.ts";
import { type Ending, Flights } from "./flights.ts";
import { Latecomers } from "./latecomers.ts";
import { Ledger } from "./ledger.ts";
import { isLocalLock, reasonToLimit, staysHere, suitesAcrossWorkers, withSharedLocks } from "./limits.ts";
import { Link } from "./link.ts";
import { Partings } from "./partings.ts";
import { Placement } from "./placement.ts";
import type { CellOrder, Finished, Leftover, Run, StandIn } from "./run.ts";
import { lockedOut, unaccounted, unserved } from "./stand-ins.ts";

const STORE_GRACE_MS = 5000;

interface Trip {
  ticket: Ticket;
  ending: Promise<Ending>;
}

/** Carries the cells that the run's scheduler releases to workers, and their evidence back. */
export class Coordinator {
  /** What the scheduler should see in place of one machine's limits. */
  readonly schedule: {
    cells: PlannedCell[];
    suites: Pick<PlannedSuite, "id" | "concurrency">[];
    adopted: Set<PlannedCell>;
    onStop(): void;
  };
  readonly #run: Run;
  readonly #link: Link;
  readonly #ledger: Ledger;
  readonly #placement: Placement;
  readonly #flights: Flights;
  readonly #partings: Partings;
  readonly #latecomers: Latecomers;
  readonly #cells: Map<string, PlannedCell>;
  readonly #adopted = new Map<string, Trip>();
  /** Held by cells whose cleanup nobody has confirmed. They are never released. */
  readonly #lostLocks = new Set<string>();

  static async start(store: Store, run: Run): Promise<Coordinator> {
    const link = new Link(store, run);
    await link.open();
    const latecomers = new Latecomers(run, link);
    // Before any cell is sent, or `--retry-failed` would pay again for one whose pass has been waiting.
    if (latecomers.isWaiting) await store.tries(STORE_GRACE_MS, async () => latecomers.take(await link.channel.peek()));
    const cells = run.cells.filter(({ id }) => run.results.get(id)?.outcome !== "passed");
    return new Coordinator({ ...run, cells }, link, latecomers);
  }

  private constructor(run: Run, link: Link, latecomers: Latecomers) {
    this.#latecomers = latecomers;
    this.#run = run;
    this.#link = link;
    this.#ledger = new Ledger(run.campaignFolder);
    this.#placement = new Placement(link.fleet, run.waitMs, (text) => link.notice(text));
    this.#flights = new Flights(run, link, this.#ledger);
    this.#partings = new Partings(run, link, this.#ledger, this.#flights.lost);
    latecomers.onArrival = ({ id, workerId }) => {
      // The result says what became of its fixtures, and the worker's parting is worth waiting for again.
      this.#partings.leftovers = this.#partings.leftovers.filter(({ tag }) => tag !== id);
      this.#flights.lost.delete(workerId);
    };
    this.#cells = new Map(run.cells.map((cell) => [cell.id, cell]));
    this.#adopt();

    const cells = withSharedLocks([...this.#cells.values()]);
    const adopted = new Set(cells.filter(({ id }) => this.#adopted.has(id)));
    const onStop = (): void => this.#placement.stop();
    this.schedule = { cells, suites: suitesAcrossWorkers(run), adopted, onStop };
    if (run.signal.aborted) this.#interrupt();
    else run.signal.addEventListener("abort", this.#interrupt);
    this.#explainLimits();
    link.listen({
      onTick: async () => {
        this.#placement.review(link.nowMs);
        this.#partings.review();
        await this.#flights.review();
      },
      onReports: (reports) => this.#take(reports),
      onBroken: () => {
        this.#placement.stop();
        this.#flights.leaveAll();
        this.#partings.review();
      },
    });
  }

  /** Resolves once the attempt is cleaned up and in the campaign's folder, or with `undefined` if it is not there. */
  async attempt(order: CellOrder): Promise<Finished | undefined> {
    const cell = this.#cells.get(order.cell.id) as PlannedCell;
    const standIn = (record: StandIn): Promise<Finished | undefined> =>
      this.#run.local.attempt({ ...order, standIn: record });
    this.#latecomers.forget(cell.id);
    let trip = this.#adopted.get(cell.id);
    const lostLock = cell.locks.find((lock) => this.#lostLocks.has(lock));
    if (trip === undefined && lostLock !== undefined) return standIn(lockedOut(lostLock));
    if (trip === undefined && staysHere(cell)) {
      this.#run.emit({ type: "cell_started", cellId: cell.id, attempt: order.attempt });
      return this.#run.local.attempt(order);
    }

    for (; ; trip = undefined) {
      if (trip === undefined) {
        const place = await this.#placement.find(cell);
        if (place.type === "stopped") return undefined;
        if (place.type === "unserved") return standIn(unserved(place.misfit));
        const ticket = { id: newId(), workerId: place.workerId, cellId: cell.id, attempt: order.attempt };
        trip = { ticket, ending: this.#flights.send(ticket, { isPaid: cell.budgetCents > 0 }).finally(place.vacate) };
      }
      const ending = await trip.ending;
      if (ending.type === "left") return undefined;
      if (ending.type === "arrived") return { result: ending.result, messages: [] };
      if (ending.type === "unaccounted") {
        const recorded = standIn(this.#writeOff(cell, unaccounted(ending, trip.ticket)));
        if (ending.code === "worker_lost") this.#latecomers.expect(trip.ticket, recorded);
        return recorded;
      }
    }
  }

  /** Ends the campaign on its workers and clears it from the store, unless cells are still out or were lost. */
  async close(): Promise<Leftover[]> {
    const link = this.#link;
    this.#run.signal.removeEventListener("abort", this.#interrupt);
    const outstanding = this.#ledger.outstanding();
    const holders = new Set(outstanding.map(({ ticket }) => ticket.workerId));
    await this.#partings.closeAll([...this.#ledger.addressed].filter((id) => !holders.has(id)));
    link.stop();
    // One may be on its way into the folder, which is sealed next.
    if (this.#latecomers.isWaiting) await link.store.tries(STORE_GRACE_MS, () => this.#latecomers.take([]));
    const isCleared =
      outstanding.length === 0 && !link.isBroken && (await link.store.tries(STORE_GRACE_MS, () => this.#clearStore()));
    this.#ledger.close({ keep: !isCleared });
    if (outstanding.length > 0) {
      link.notice(
        `The workers still have ${outstanding.length} of the cells. Resume the campaign with --queue to adopt them.`,
      );
    } else if (!isCleared) {
      link.notice("The campaign is not closed on its workers. Resume it with --queue to see their cleanup through.");
    } else if (this.#latecomers.isWaiting) {
      link.notice("If a lost worker comes back, resume the campaign with --queue to take its results in.");
    }
    return this.#partings.leftovers;
  }

  readonly #interrupt = (): void => {
    this.#placement.stop();
    this.#link.touch().catch(() => {});
    this.#flights.nudgeWorkers();
  };

  /** Before any report is read, or a result that has been waiting would find no ticket. */
  #adopt(): void {
    for (const sent of this.#ledger.outstanding()) {
      const { ticket } = sent;
      const cell = this.#cells.get(ticket.cellId) ?? this.#run.plan.cells.find(({ id }) => id === ticket.cellId);
      if (cell === undefined) continue;
      const ending = this.#flights.follow(sent).finally(this.#placement.adopt(cell, ticket.workerId));
      this.#cells.set(cell.id, cell);
      this.#adopted.set(cell.id, { ticket, ending });
      this.#run.emit({ type: "cell_started", cellId: cell.id, attempt: ticket.attempt });
    }
    if (this.#adopted.size > 0)
      this.#link.notice(`Adopted ${this.#adopted.size} of the cells, which were already sent to workers.`);
  }

  /** Parcels arrive side by side, and partings after them. */
  async #take(reports: Report[]): Promise<void> {
    const [partings, others] = [
      reports.filter((one) => one.type === "parted"),
      reports.filter((one) => one.type !== "parted"),
    ];
    await this.#latecomers.take(others);
    await Promise.all(others.map((report) => this.#flights.take(report)));
    for (const parting of partings) {
      if (parting.isFinal) await this.#flights.writeOff(parting.workerId);
      this.#partings.take(parting);
    }
  }

  /** Any worker but a lost one is done with the cell, and says at its parting what it could not remove. */
  #writeOff({ locks, suiteId }: PlannedCell, standIn: StandIn): StandIn {
    if (standIn.problem.code !== "worker_lost") return standIn;
    for (const lock of locks.filter((name) => !isLocalLock(name))) this.#lostLocks.add(lock);
    this.#partings.leftovers.push(...standIn.resources.map((resource) => ({ ...resource, suiteId })));
    return standIn;
  }

  async #clearStore(): Promise<void> {
    const { channel, fleet, store } = this.#link;
    const gone = [...this.#ledger.addressed].filter((id) => fleet.stateOf(id) === "silent");
    await Promise.all([
      // A lost worker can report only to a campaign that the store still has. It expires by itself.
      this.#latecomers.isWaiting || channel.remove(),
      ...[...new Set([...gone, ...fleet.silentIds()])].map((id) => store.forget(id)),
    ]);
  }

  #explainLimits(): void {
    const run = this.#run;
    const slots = this.#link.fleet.members.reduce((sum, { offer }) => sum + offer.slots, 0);
    for (const suite of run.concurrency === undefined ? run.plan.suites : []) {
      const reason = reasonToLimit(suite, run);
      const cells = run.cells.filter(({ suiteId }) => suiteId === suite.id).length;
      if (reason === undefined || Math.min(slots, cells) <= suite.concurrency) continue;
      this.#link.notice(
        `The workers have ${slots} slots, but ${suite.id} keeps to ${suite.concurrency}, as ${reason}. --concurrency overrides that.`,
      );
    }
  }
}
