// The runner's station, as the queue's worker sees it.
import { hostname } from "node:os";
import type { Plan } from "@seatrial/core";
import type { Estate, Machine, Offer } from "@seatrial/queue";
import type { ReapOptions } from "@seatrial/runner";
import { Outbox, type Station } from "@seatrial/runner/station";
import { lackFinder } from "../lacks.ts";
import type { Supervision } from "../supervision.ts";

export async function offerOf({ plans }: Station, concurrency: number | undefined): Promise<Offer> {
  const suites: Offer["suites"] = [];
  for (const { plan, config } of plans) {
    const lacksOf = await lackFinder(plan.cells, config, plan.rehearsal);
    const cells = Object.fromEntries(
      plan.cells.map((cell) => [cell.id, { locks: cell.locks, budgetCents: cell.budgetCents, lacks: lacksOf(cell) }]),
    );
    for (const { id, definitionHash, concurrency: own } of plan.suites) {
      suites.push({ id, definitionHash, rehearsal: plan.rehearsal, slots: concurrency ?? own, cells });
    }
  }
  return { version: 1, host: hostname(), slots: Math.max(...suites.map(({ slots }) => slots)), suites };
}

export function machineOf(station: Station, outbox: Outbox, queueId: string, supervision: Supervision): Machine {
  const jobs = new Map(station.plans.flatMap(({ plan }) => jobsOf(plan)));
  const { onEvent } = supervision;
  return {
    folder: outbox.folder,
    jobFor({ ticket, rehearsal, hashes }) {
      const job = jobs.get(`${rehearsal} ${ticket.cellId}`);
      return job && hashes.includes(job.definitionHash) ? { cell: job.cell, timeoutMs: job.timeoutMs } : undefined;
    },
    async open(order, onStep) {
      const session = await station.open(order, outbox, (event) => {
        if (event.type === "checkpoint") onStep(event);
        else if (event.type === "teardown" && event.cellId)
          onStep({ type: "teardown", cellId: event.cellId, name: event.fixture });
      });
      return {
        ...session,
        async attempt(job) {
          const finished = await session.attempt(job);
          if (finished) onEvent({ type: "cell_finished", ...finished });
          return finished;
        },
      };
    },
    estates: () => estatesOf(queueId, supervision),
    notice: (text) => onEvent({ type: "notice", text }),
  };
}

export function estatesOf(queueId: string, options: ReapOptions): Estate[] {
  return Outbox.abandoned(queueId).map((outbox) => ({
    workerId: outbox.workerId,
    reap: () => outbox.reap(options),
    parts: () => outbox.parts(),
    remove: () => outbox.remove(),
    release: () => outbox.release(),
  }));
}

function jobsOf({ suites, cells, rehearsal }: Plan) {
  return suites.flatMap(({ definitionHash, timeoutMs }) =>
    cells.map(
      ({ id, suiteId, axes }) =>
        [`${rehearsal} ${id}`, { cell: { id, suiteId, axes }, definitionHash, timeoutMs }] as const,
    ),
  );
}
