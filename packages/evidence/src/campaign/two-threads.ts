import type { MessagePort } from "node:worker_threads";
import { type Read, readBranches } from "./read.ts";
import { type Branch, splitCampaign } from "./walk.ts";

const JOBS = 200;

/** What the second thread is started with. */
export interface SharedWork {
  campaign: string;
  jobs: Branch[][];
  /** How many jobs the two threads have claimed between them. */
  claimed: Int32Array;
  port: MessagePort;
}

type Done = [index: number, found: Read[]];

export interface Reading {
  /** Everything in the campaign, in the order of a walk. */
  batches: Iterable<Read[]>;
  stop(): void;
}

/**
 * Starts a second thread that reads ahead. This one never waits for it: whatever has not arrived when it is needed is
 * read here, so a thread that is slow or dies costs only time.
 */
export function readOnTwoThreads(campaign: string): Reading {
  // Loading it would cost every small campaign a few milliseconds.
  const { MessageChannel, receiveMessageOnPort, Worker } = process.getBuiltinModule("node:worker_threads");
  const jobs = inGroups(splitCampaign(campaign, JOBS), JOBS);
  const claimed = new Int32Array(new SharedArrayBuffer(4));
  const { port1: inbox, port2: port } = new MessageChannel();
  const worker = new Worker(new URL(import.meta.resolve("#reader")), {
    workerData: { campaign, jobs, claimed, port } satisfies SharedWork,
    transferList: [port],
    execArgv: [],
    // It keeps nothing, so a small heap saves memory at no cost.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  worker.on("error", () => {}).unref();

  function readHere(needed: number): Done {
    const free = Atomics.add(claimed, 0, 1);
    const index = free < jobs.length ? free : needed;
    return [index, readBranches(campaign, jobs[index] ?? [])];
  }

  function* inOrder(): Generator<Read[]> {
    const done = new Map<number, Read[]>();
    for (const needed of jobs.keys()) {
      while (!done.has(needed)) done.set(...((receiveMessageOnPort(inbox)?.message as Done) ?? readHere(needed)));
      yield done.get(needed) ?? [];
      done.delete(needed);
    }
  }

  function stop(): void {
    void worker.terminate();
    inbox.close();
  }

  return { batches: inOrder(), stop };
}

function inGroups<Item>(items: Item[], count: number): Item[][] {
  const size = Math.ceil(items.length / count);
  return [...Map.groupBy(items, (_, index) => Math.floor(index / size)).values()];
}
