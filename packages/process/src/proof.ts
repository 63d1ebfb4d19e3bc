import { hostname } from "node:os";
import { tolerate } from "./errors.ts";
import { processTable } from "./table/current.ts";
import type { ProcessEntry } from "./table/types.ts";

/** Names one process for good, even after its pid is used again. Plain JSON. */
export interface Proof {
  pid: number;
  /** Clock ticks since boot on Linux, seconds since 1970 on macOS. */
  startTime: number;
  bootId: string;
  host: string;
  pidNamespace: string;
}

export type Verdict = "verified" | "mismatch" | "gone";

type Place = Pick<Proof, "bootId" | "host" | "pidNamespace">;
let place: Place | undefined;

/** The proof of a running process, or `undefined` when there is none with that pid. */
export function proofOf(pid: number): Proof | undefined {
  const entry = isPid(pid) ? processTable().read(pid) : undefined;
  return entry && !entry.isZombie ? proofFrom(entry) : undefined;
}

/** `mismatch` means that the pid names another process now, or that the proof is not from here. */
export function verify(proof: Proof): Verdict {
  if (!isFromHere(proof)) return "mismatch";
  const current = isFromThisBoot(proof) ? proofOf(proof.pid) : undefined;
  if (!current) return "gone";
  return current.startTime === proof.startTime ? "verified" : "mismatch";
}

/** Only for a proof from this host and pid namespace can `verify` prove that the process is dead. */
export function isFromHere(proof: Proof): boolean {
  return proof.host === here().host && proof.pidNamespace === here().pidNamespace;
}

/** Signals that one process, and only while its proof verifies. Returns whether it did. */
export function sendSignal(proof: Proof, signal: NodeJS.Signals): boolean {
  if (verify(proof) !== "verified") return false;
  return tolerate(["ESRCH", "EPERM"], () => process.kill(proof.pid, signal)) ?? false;
}

export function isProof(value: unknown): value is Proof {
  const { pid, startTime, bootId, host, pidNamespace } = (value ?? {}) as Partial<Proof>;
  const texts = [bootId, host, pidNamespace];
  return isPid(pid) && Number.isFinite(startTime) && texts.every((text) => typeof text === "string");
}

export function isFromThisBoot(proof: Proof): boolean {
  return proof.bootId === here().bootId;
}

export function proofFrom({ pid, startTime }: ProcessEntry): Proof {
  return { pid, startTime, ...here() };
}

export function ownEntry(): ProcessEntry {
  return processTable().read(process.pid) as ProcessEntry;
}

function here(): Place {
  place ??= { ...processTable().identity(), host: hostname() };
  return place;
}

// To `kill`, zero and negative numbers mean whole groups.
function isPid(pid: number | undefined): boolean {
  return Number.isInteger(pid) && Number(pid) > 0;
}
