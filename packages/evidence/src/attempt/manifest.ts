import { type Digest, MiB } from "../files.ts";
import { isListOf, parseVersioned } from "../stored.ts";

export const RESULT_FILE = "result.json";
export const MANIFEST_FILE = "evidence-manifest.json";
export const MANIFEST_SCHEMA = "seatrial.evidence-manifest";
export const MAX_MANIFEST_BYTES = 16 * MiB;

export interface ManifestFile extends Digest {
  name: string;
  /** Kept out of everything that is meant for sharing. */
  private: boolean;
}

interface Withheld {
  name: string;
  /** `symlink`, `not_a_file`, `unreadable`, `too_large`, `secret_found`, `cannot_inspect`, or an `EvidenceError`'s code. */
  reason: string;
}

/** A file that could not be shown to be free of secrets. */
export interface Leak {
  name: string;
  /** The secret's name, or `unknown` for a file that could not be looked into. */
  label: string;
  form: string;
}

/** What an attempt's evidence lacks, and why. */
export interface StageReport {
  missing: string[];
  withheld: Withheld[];
  leaks: Leak[];
}

export interface Manifest extends StageReport {
  schema: typeof MANIFEST_SCHEMA;
  version: 1;
  files: ManifestFile[];
}

export function parseManifest(text: string, file: string): Manifest | undefined {
  const stored = parseVersioned(text, MANIFEST_SCHEMA, file);
  const isWhole =
    stored !== undefined &&
    isListOf(stored.files, { name: "string", size: "number", sha256: "string", private: "boolean" }) &&
    isListOf(stored.withheld, { name: "string", reason: "string" }) &&
    isListOf(stored.leaks, { name: "string", label: "string", form: "string" }) &&
    Array.isArray(stored.missing) &&
    stored.missing.every((name) => typeof name === "string");
  return isWhole ? (stored as unknown as Manifest) : undefined;
}
