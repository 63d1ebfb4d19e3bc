// The executor's entry point, and the only part of it that touches signals and exit codes.
import { flushCompileCache } from "node:module";
import { Worker } from "node:worker_threads";
import { isUsageError, withDeadline } from "@seatrial/core/catalog";
import { acquireLock } from "@seatrial/process";
import { type Appointment, awaitAppointment } from "../appointment.ts";
import type { Installation } from "../installation.ts";
import type { CallMessage, Send } from "../protocol.ts";
import { conclude, settle } from "../state/conclude.ts";
import { releaseDeadCampaignLocks } from "../state/locks.ts";
import { RunState } from "../state/run-state.ts";
import type { WatchdogData } from "../watchdog.ts";
import { Executor } from "./executor.ts";
import { RUNNER_DIED } from "./recover.ts";

const PULSE_MS = 250;
const LAST_WORK_MS = 10 * 60_000;
/** An orphan waits only for the calls that create or remove something. */
const CALLS_TO_FINISH: CallMessage["method"][] = ["attempt", "close", "recover"];

/** Answers the supervisor that forked this process. If the supervisor dies, it finishes the run alone. */
export function serveSupervisor(installation: Installation): void {
  const appointment = awaitAppointment();
  if (appointment) serve(installation, appointment);
}

function serve(installation: Installation, { stateFolder, supervisorPid, env }: Appointment): void {
  process.argv.splice(2);
  Object.assign(process.env, env);
  const state = new RunState(stateFolder);
  const exit = process.exit.bind(process);
  const sendToSupervisor = process.send?.bind(process);
  const send: Send = (message) => sendToSupervisor?.(message, () => {});
  const executor = new Executor(state, installation, send);
  const working = new Set<Promise<unknown>>();

  acquireLock(state.executorLockFile);
  startWatchdog({ supervisorPid, reapArguments: installation.reapArguments });
  shieldProcess(executor, send);

  process.on("message", ({ id, method, argument }: CallMessage) => {
    const answered = executor[method](argument as never).then(
      (value) => send({ type: "reply", id, value }),
      (error) =>
        send({ type: "reply", id, error: { message: error?.message ?? String(error), isUsage: isUsageError(error) } }),
    );
    // An executor is ended with KILL, so it would never save what it has compiled.
    if (method === "survey" || method === "plan" || method === "close") answered.then(flushCompileCache);
    if (!CALLS_TO_FINISH.includes(method)) return;
    working.add(answered);
    answered.then(() => working.delete(answered));
  });

  const finishAlone = async (): Promise<void> => {
    await executor.cancel({ problem: RUNNER_DIED });
    await Promise.all(working);
    await executor.close();
    await executor.recover({});
    const conclusion = await conclude(state, installation, "runner_died");
    releaseDeadCampaignLocks();
    await settle(state, conclusion);
  };
  const onOrphaned = (): void => {
    withDeadline({ timeoutMs: LAST_WORK_MS }, finishAlone).then(
      () => exit(0),
      () => exit(1),
    );
  };
  if (process.connected) process.once("disconnect", onOrphaned);
  else onOrphaned();
}

/** Nothing that a suite does, and no signal short of KILL, may end the process before its teardown. */
function shieldProcess(executor: Executor, send: Send): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => send({ type: "signal", signal }));
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  process.on("uncaughtException", (error) => executor.blame(error));
  process.on("unhandledRejection", (error) => executor.blame(error));
  process.exit = () => {
    throw new Error("process.exit() was called. Throw an error to fail the cell.");
  };
  // Some libraries report to a parent process when they find that there is one.
  process.send = undefined;
}

function startWatchdog(settings: Omit<WatchdogData, "pulse">): void {
  const pulse = new Int32Array(new SharedArrayBuffer(4));
  setInterval(() => Atomics.add(pulse, 0, 1), PULSE_MS).unref();
  const workerData: WatchdogData = { ...settings, pulse };
  new Worker(new URL(import.meta.resolve("#watchdog")), { workerData, execArgv: [] }).unref();
}
