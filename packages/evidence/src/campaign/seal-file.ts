import { lstatSync } from "node:fs";
import { MiB, readDocument } from "../files.ts";
import { isListOf, parseVersioned } from "../stored.ts";

export const SEAL_FILE = "seal.json";
export const SIGNATURE_FILE = "seal.dsse.json";
export const SEAL_SCHEMA = "seatrial.seal";
export const MAX_RECORD_BYTES = 500 * MiB;

export interface StoredSeal {
  /** Of `seal.json` itself: what a signature covers. */
  sha256?: string;
  /** The SHA-256 of each sealed file by its path. Absent if the seal cannot be read. */
  files?: Map<string, string>;
  /** Whether this seal, or one that it replaced, was damaged. */
  broken: boolean;
}

/** Gives `undefined` for a campaign that was never sealed. */
export function readSeal(campaign: string): StoredSeal | undefined {
  const file = `${campaign}/${SEAL_FILE}`;
  if (!exists(file)) return undefined;
  const document = readDocument(file, MAX_RECORD_BYTES);
  const stored = document && parseVersioned(document.text, SEAL_SCHEMA, file);
  if (!stored || !isListOf(stored.files, { path: "string", sha256: "string" })) {
    return { sha256: document?.sha256, broken: true };
  }
  const files = new Map((stored.files as { path: string; sha256: string }[]).map((one) => [one.path, one.sha256]));
  return { sha256: document?.sha256, files, broken: stored.broken !== false };
}

export function exists(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}
