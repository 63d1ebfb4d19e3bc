// The second thread of `readOnTwoThreads`.
import { workerData } from "node:worker_threads";
import { readBranches } from "./campaign/read.ts";
import type { SharedWork } from "./campaign/two-threads.ts";

const { campaign, jobs, claimed, port } = workerData as SharedWork;
for (let index = Atomics.add(claimed, 0, 1); index < jobs.length; index = Atomics.add(claimed, 0, 1)) {
  port.postMessage([index, readBranches(campaign, jobs[index] ?? [])]);
}
