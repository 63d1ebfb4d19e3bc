// A thread of the executor. An executor that is stuck in a loop cannot see its supervisor die, but this thread can.
import { workerData } from "node:worker_threads";

export interface WatchdogData {
  supervisorPid: number;
  /** The main thread counts this up for as long as it responds. */
  pulse: Int32Array;
  reapArguments: string[];
}

const SILENT_SECONDS_ALLOWED = 5;

const { supervisorPid, pulse, reapArguments }: WatchdogData = workerData;
let lastPulse = -1;
let silentSeconds = 0;

setInterval(() => {
  const currentPulse = Atomics.load(pulse, 0);
  const isOrphan = process.ppid !== supervisorPid;
  silentSeconds = isOrphan && currentPulse === lastPulse ? silentSeconds + 1 : 0;
  lastPulse = currentPulse;
  if (silentSeconds < SILENT_SECONDS_ALLOWED) return;
  // Imported, it would be a fifth of what this thread costs every run.
  process
    .getBuiltinModule("node:child_process")
    .spawn(process.execPath, reapArguments, { detached: true, stdio: "ignore" });
  process.kill(process.pid, "SIGKILL");
}, 1000);
