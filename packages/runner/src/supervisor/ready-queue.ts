import type { PlannedCell, PlannedSuite } from "@seatrial/core";

/** A lock, or a suite's concurrency: so many cells at a time. */
interface Gate {
  free: number;
  waiting: Job[];
  /** Where the next waiter stands in `waiting`. */
  head: number;
}

interface Job {
  cell: PlannedCell;
  gates: Gate[];
}

/** Hands out cells whose locks are free. A cell that must wait holds up no other. */
export class ReadyQueue {
  readonly #unseen: Gate;
  readonly #opened = new Set<Gate>();
  readonly #taken = new Map<PlannedCell, Job>();

  /**
   * `longestChainFirst` keeps a campaign from ending in one lock's queue. Otherwise cells start in the plan's order.
   * Those of the cells that are `running` count as taken.
   */
  constructor(
    cells: PlannedCell[],
    suites: Pick<PlannedSuite, "id" | "concurrency">[],
    longestChainFirst: boolean,
    running: ReadonlySet<PlannedCell> = new Set(),
  ) {
    const newGate = (free: number): Gate => ({ free, waiting: [], head: 0 });
    const suiteGates = new Map(suites.map(({ id, concurrency }) => [id, newGate(concurrency)]));
    const lockGates = new Map(cells.flatMap((cell) => cell.locks).map((lock) => [lock, newGate(1)]));
    const jobs = (longestChainFirst ? byChainLength(cells) : cells).map((cell) => ({
      cell,
      gates: [...cell.locks.map((lock) => lockGates.get(lock)), suiteGates.get(cell.suiteId)].filter(
        (gate) => gate !== undefined,
      ),
    }));
    for (const job of jobs) if (running.has(job.cell)) this.#hold(job);
    this.#unseen = { free: 1, waiting: jobs.filter((job) => !running.has(job.cell)), head: 0 };
  }

  take(): PlannedCell | undefined {
    for (const gate of this.#opened) {
      const cell = this.#takeFrom(gate);
      if (cell !== undefined) return cell;
      this.#opened.delete(gate);
    }
    return this.#takeFrom(this.#unseen);
  }

  release(cell: PlannedCell): void {
    for (const gate of this.#taken.get(cell)?.gates ?? []) {
      gate.free++;
      this.#opened.add(gate);
    }
  }

  /** Offers a cell that was taken and released once more. */
  putBack(cell: PlannedCell): void {
    const job = this.#taken.get(cell);
    if (job !== undefined) this.#unseen.waiting.push(job);
  }

  #takeFrom(line: Gate): PlannedCell | undefined {
    while (line.free > 0 && line.head < line.waiting.length) {
      const job = line.waiting[line.head++] as Job;
      const closed = job.gates.find((gate) => gate.free <= 0);
      if (closed !== undefined) {
        closed.waiting.push(job);
        continue;
      }
      this.#hold(job);
      return job.cell;
    }
    return undefined;
  }

  #hold(job: Job): void {
    for (const gate of job.gates) gate.free--;
    this.#taken.set(job.cell, job);
  }
}

/** Sorts by how many cells must still follow each one through its busiest lock. */
function byChainLength(cells: PlannedCell[]): PlannedCell[] {
  const later = new Map<string, number>();
  const lengths = new Map<PlannedCell, number>();
  for (const cell of cells.toReversed()) {
    lengths.set(cell, Math.max(0, ...cell.locks.map((lock) => later.get(lock) ?? 0)));
    for (const lock of cell.locks) later.set(lock, (later.get(lock) ?? 0) + 1);
  }
  return cells.toSorted((first, second) => (lengths.get(second) ?? 0) - (lengths.get(first) ?? 0));
}
