import type { CodeCatalog } from "./codes.ts";

/** What can become of a cell that is run through a queue. */
export const QUEUE_CODES: CodeCatalog = {
  no_worker: {
    meaning: "No worker could serve the cell: {subject}.",
    nextStep: "Start `seatrial worker` with this suite and what the cell needs, then resume the campaign.",
  },
  lease_lost: {
    meaning:
      "The cell's worker was paused or cut off from the queue for longer than its lease, so the cell was stopped.",
    nextStep: "Run the cell again. If it recurs, check the worker's network, or raise its --lease.",
  },
  worker_died: {
    meaning: "The worker {subject} died, and left no record of the cell.",
    nextStep: "Run the cell again.",
  },
  worker_lost: {
    meaning: "A worker fell silent and never reported, so what it ran and what it left behind are unknown.",
    nextStep:
      "Run `seatrial reap` and a worker on its machine, then resume with --queue. If the machine is gone, remove what carries the attempt's tag.",
  },
  lock_held_by_lost_worker: {
    meaning: "The lock {subject} is held by a cell whose worker was lost before it had cleaned up.",
    nextStep: "Clean up after that cell, then resume the campaign.",
  },
  evidence_not_delivered: {
    meaning: "The worker {subject} ran the cell, but could not put its evidence in the queue.",
    nextStep: "See that worker's output, and check its disk and the queue server's maxmemory.",
  },
  evidence_rejected: {
    meaning: "The evidence from the worker {subject} did not match its hashes, its paths or the cell, and was dropped.",
    nextStep: "Check that the worker runs this version of Seatrial, and that nothing else writes to the queue.",
  },
};
