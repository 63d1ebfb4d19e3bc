import { once } from "node:events";
import { listFiles } from "@seatrial/evidence";
import { isDerived } from "../layout.ts";
import { type Copy, copyFiles } from "./copy-files.ts";

/** Below this, a second thread takes as long to start as it saves. */
const MANY_FILES = 3000;

/** Real copies, so that no edit or change of mode in a merge reaches a campaign. */
export async function copyEvidence(campaigns: Copy[]): Promise<void> {
  const files = campaigns.flatMap(({ from, to }) =>
    [...listFiles(from, { skip: isDerived })]
      .filter(([, isFile]) => isFile)
      .map(([name]) => ({ from: `${from}/${name}`, to: `${to}/${name}` })),
  );
  if (files.length < MANY_FILES) return copyFiles(files);

  const { Worker } = await import("node:worker_threads");
  const workerData = files.splice(files.length / 2);
  const worker = new Worker(new URL(import.meta.resolve("#copier")), { workerData, execArgv: [] });
  try {
    copyFiles(files);
    // This rejects with the thread's error, if it has one.
    await once(worker, "message");
  } finally {
    await worker.on("error", () => {}).terminate();
  }
}
