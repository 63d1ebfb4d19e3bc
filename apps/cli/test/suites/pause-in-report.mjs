// Preloaded into the supervisor: holds it still in the middle of writing the reports.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
const isSupervisor = process.send === undefined;

fs.renameSync = (from, to) => {
  if (isSupervisor && to.endsWith("/campaign.json")) {
    fs.writeSync(1, "paused in report\n");
    while (!fs.existsSync("cloud.go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  }
  renameSync(from, to);
};
syncBuiltinESMExports();
