import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { findOwned } from "./descendants.ts";
import { ProcessError } from "./errors.ts";
import { isFromHere, isFromThisBoot, type Proof, proofFrom, sendSignal, verify } from "./proof.ts";
import { type Intent, keyOf, ProcessRecord } from "./record.ts";
import { nextScan } from "./scan.ts";
import type { ProcessEntry } from "./table/types.ts";

const DEFAULT_GRACE_MS = 2000;
const KILL_WAIT_MS = 5000;
const RESCAN_MS = 100;

export interface CloseOptions {
  /** How long processes get between TERM and KILL. Two seconds by default. */
  graceMs?: number;
}

export interface Survivor {
  name: string;
  /** `foreign`: recorded on another host or in another pid namespace. `untrusted`: others could write the record. */
  reason: "unkillable" | "foreign" | "untrusted";
  /** The state file, which is kept. */
  file: string;
  pid?: number;
}

export interface CloseReport {
  /** How many processes were running and are now proven gone, descendants included. */
  closed: number;
  survivors: Survivor[];
}

/** Ends everything recorded in a folder, from any process, and removes the state files of what is proven gone. */
export async function closeAll(stateDir: string, options: CloseOptions = {}): Promise<CloseReport> {
  const reports = await Promise.all(ProcessRecord.allIn(stateDir).map((record) => closeRecord(record, options)));
  return {
    closed: reports.reduce((sum, report) => sum + report.closed, 0),
    survivors: reports.flatMap((report) => report.survivors),
  };
}

export async function closeOrThrow(record: ProcessRecord, options: CloseOptions = {}): Promise<void> {
  const [survivor] = (await closeRecord(record, options)).survivors;
  if (!survivor) return;
  throw new ProcessError(
    "process_survived",
    `${survivor.name} could not be ended (${survivor.reason}). End the processes named in ${survivor.file} by hand.`,
  );
}

async function closeRecord(record: ProcessRecord, options: CloseOptions): Promise<CloseReport> {
  const { file } = record;
  if (!record.intent && !record.isTrusted()) {
    return { closed: 0, survivors: [{ name: path.basename(file), reason: "untrusted", file }] };
  }
  record.load();
  const { intent } = record;
  if (intent && !isFromHere(intent.launcher)) {
    return { closed: 0, survivors: [{ name: intent.name, reason: "foreign", file }] };
  }
  // Nothing was started on a torn intent, and nothing outlives a reboot.
  const mayBeRunning = intent && isFromThisBoot(intent.launcher);
  const report = mayBeRunning ? await endProcesses(record, intent, options) : { closed: 0, survivors: [] };
  if (report.survivors.length === 0) record.remove();
  return report;
}

async function endProcesses(record: ProcessRecord, intent: Intent, options: CloseOptions): Promise<CloseReport> {
  const killAt = performance.now() + (options.graceMs ?? DEFAULT_GRACE_MS);
  const signalled = new Set<string>();
  let giveUpAt = Number.POSITIVE_INFINITY;
  for (;;) {
    let running = await findRunning(record, intent);
    // A scan is not atomic: it can miss a child that was forked just as its parent left.
    if (running.length === 0) running = await findRunning(record, intent);

    const now = performance.now();
    if (running.length === 0 || now > giveUpAt) {
      const { name } = intent;
      const survivors = running.map(({ pid }): Survivor => ({ name, reason: "unkillable", file: record.file, pid }));
      for (const entry of running) signalled.delete(keyOf(entry));
      return { closed: signalled.size, survivors };
    }

    const isOverdue = now >= killAt;
    if (isOverdue) giveUpAt = Math.min(giveUpAt, now + KILL_WAIT_MS);
    const guests = running.filter(({ session }) => session !== record.hostSession);
    const due = (isOverdue || guests.length === 0 ? running : guests).map(proofFrom);
    // What a process starts in order to shut down is left alone for as long as that process is at it.
    const isShuttingDown = due.some((proof) => signalled.has(keyOf(proof)));
    for (const proof of isOverdue || !isShuttingDown ? due : []) {
      signalled.add(keyOf(proof));
      if (isOverdue) sendSignal(proof, "SIGKILL");
      else if (sendSignal(proof, "SIGTERM")) sendSignal(proof, "SIGCONT");
    }
    await waitUntilGone(due, Math.min(performance.now() + RESCAN_MS, isOverdue ? giveUpAt : killAt));
  }
}

async function findRunning(record: ProcessRecord, intent: Intent): Promise<ProcessEntry[]> {
  const scan = await nextScan();
  // After the scan: if another closer has just ended a parent, it has written down the children first.
  record.load();
  const running = findOwned(intent, record.sightings, scan);
  const unrecorded = running.map(proofFrom).filter((proof) => !record.has(proof));
  // A full disk must not keep processes alive.
  if (unrecorded.length > 0) await record.add(unrecorded, { flush: false }).catch(() => {});
  return running;
}

async function waitUntilGone(proofs: Proof[], deadline: number): Promise<void> {
  for (let pauseMs = 1; performance.now() < deadline; pauseMs = Math.min(pauseMs * 2, 10)) {
    await delay(pauseMs);
    if (!proofs.some((proof) => verify(proof) === "verified")) return;
  }
}
