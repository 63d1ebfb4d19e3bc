// The second thread of `copyEvidence`.
import { parentPort, workerData } from "node:worker_threads";
import { copyFiles } from "./merge/copy-files.ts";

copyFiles(workerData);
parentPort?.postMessage("done");
