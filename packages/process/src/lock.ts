import { mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { errorCode, ProcessError, tolerate } from "./errors.ts";
import { parseFields } from "./json.ts";
import { isFromHere, isProof, ownEntry, type Proof, proofFrom, verify } from "./proof.ts";

const MAX_TRIES = 100;

export interface Lock extends Disposable {
  /** Safe to repeat. */
  release(): void;
}

export class LockHeldError extends ProcessError {
  override name = "LockHeldError";
  readonly owner: Proof;

  constructor(file: string, owner: Proof) {
    const next = isFromHere(owner)
      ? "Wait for it to finish."
      : "That is another host or container. Delete the lock if you are sure that the process has ended.";
    super("lock_held", `${file} is held by process ${owner.pid} on ${JSON.stringify(owner.host)}. ${next}`);
    this.owner = owner;
  }
}

/**
 * Takes a lock, or throws `LockHeldError`. The lock is a symbolic link whose text is its owner's proof, because a
 * link comes into being together with its text: no kill can leave one without an owner.
 */
export function acquireLock(file: string): Lock {
  const ticket = JSON.stringify({ owner: proofFrom(ownEntry()), nonce: Math.random() });
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  take(file, ticket);
  const release = (): void => {
    if (readTicket(file) === ticket) rmSync(file, { force: true });
  };
  return { release, [Symbol.dispose]: release };
}

function take(file: string, ticket: string): void {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (create(file, ticket)) return;
    const held = readTicket(file);
    if (held === undefined) continue;
    const { owner } = parseFields(held);
    if (!isProof(owner)) throw unreadable(file);
    if (!isFromHere(owner) || verify(owner) === "verified") throw new LockHeldError(file, owner);

    // Only the holder of this second lock may replace a dead owner. One rename does that and gives the second lock up.
    const takeover = `${file}.takeover`;
    take(takeover, ticket);
    if (readTicket(file) === held) {
      renameSync(takeover, file);
      return;
    }
    rmSync(takeover, { force: true });
  }
  throw new ProcessError("lock_unreadable", `${file} keeps changing owner. Try again.`);
}

function create(file: string, ticket: string): boolean {
  const created = tolerate(["EEXIST"], () => {
    symlinkSync(ticket, file);
    return true;
  });
  return created ?? false;
}

function readTicket(file: string): string | undefined {
  try {
    return readlinkSync(file);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw unreadable(file);
  }
}

function unreadable(file: string): ProcessError {
  return new ProcessError("lock_unreadable", `${file} is not a lock that names its owner. Move it out of the way.`);
}
