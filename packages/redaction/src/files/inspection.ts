import { RedactionError } from "../errors.ts";
import { findingsOf, maskBytes } from "../mask/apply.ts";
import type { Anchors } from "../search/anchors.ts";
import type { FileFinding } from "../types.ts";
import { findMasks } from "../windows.ts";

const MIB = 1024 * 1024;
export const LARGEST_ARCHIVE = 1024 * MIB;
/** A small archive may unpack to this much, and a larger one to 200 times its size. */
const LEAST_ALLOWANCE = 256 * MIB;
const HIGHEST_RATIO = 200;
const DEEPEST = 8;
const MOST_ENTRIES = 200_000;

/** Packing takes most of the time of a rewrite, and higher levels gain little on logs. */
export const ZLIB_OPTIONS = { level: 3, chunkSize: 256 * 1024 };

export interface Engine {
  anchors: Anchors;
  text(text: string): string;
}

/** Where some bytes sit: the names of the entries that lead to them, and how many layers of packing. */
export interface Place {
  entries: readonly string[];
  depth: number;
}

/** Looks into an entry. Returns the same buffer when it needs no change. */
export type CleanEntry = (inspection: Inspection, content: Buffer, place: Place, name: string) => Promise<Buffer>;

/** One pass over one file: its findings so far, and what is left of its limits. */
export class Inspection {
  readonly findings: FileFinding[] = [];
  /** False for a scan, which packs nothing again. */
  readonly rewrites: boolean;
  readonly #engine: Engine;
  readonly #path: string;
  readonly #allowance: number;
  #unpacked = 0;
  #entries = 0;

  constructor(engine: Engine, file: { path: string; size: number }, rewrites: boolean) {
    this.#engine = engine;
    this.#path = file.path;
    this.#allowance = Math.min(LARGEST_ARCHIVE, Math.max(LEAST_ALLOWANCE, HIGHEST_RATIO * file.size));
    this.rewrites = rewrites;
  }

  get room(): number {
    return this.#allowance - this.#unpacked;
  }

  /** Returns the same buffer when it needs no change. */
  mask(content: Buffer, place: Place, offset = 0): Buffer {
    const masks = findMasks(this.#engine.anchors, content);
    if (masks.length === 0) return content;
    const entry = place.entries.length > 0 ? { entry: this.#engine.text(place.entries.join("!/")) } : {};
    for (const finding of findingsOf(masks, (at) => offset + at)) this.findings.push({ ...finding, ...entry });
    return this.rewrites ? maskBytes(content, masks) : content;
  }

  /** Masks an entry's name, or other text in its header. */
  maskName(name: string, place: Place): string {
    const before = this.findings.length;
    const masked = this.mask(Buffer.from(name), place).toString();
    for (const finding of this.findings.slice(before)) finding.inName = true;
    return masked;
  }

  enter(place: Place, name?: string): Place {
    if (name !== undefined && ++this.#entries > MOST_ENTRIES)
      throw this.overLimit(place, `it has more than ${MOST_ENTRIES} entries`);
    if (place.depth === DEEPEST) throw this.overLimit(place, `its archives are nested more than ${DEEPEST} deep`);
    return { entries: name === undefined ? place.entries : [...place.entries, name], depth: place.depth + 1 };
  }

  spend(size: number, place: Place): void {
    this.#unpacked += size;
    if (this.room < 0) throw this.overLimit(place, `it unpacks to more than ${Math.round(this.#allowance / MIB)} MiB`);
  }

  overLimit(place: Place, reason: string): RedactionError {
    return this.#error("limit_exceeded", place, reason);
  }

  uninspectable(place: Place, reason: string): RedactionError {
    return this.#error("cannot_inspect", place, reason);
  }

  #error(code: RedactionError["code"], place: Place, reason: string): RedactionError {
    const where = JSON.stringify([this.#path, ...place.entries].join("!/"));
    const message = `Cannot inspect ${where}: ${reason}. Unpack it and redact its files, or leave it out.`;
    return new RedactionError(code, this.#engine.text(message));
  }
}

/** Numbers a masked name that another entry has too. */
export function uniqueNames(originals: Iterable<string>): (original: string, masked: string) => string {
  const taken = new Set(originals);
  const chosen = new Map<string, string>();
  let count = 1;
  return (original, masked) => {
    if (masked === original) return original;
    let name = chosen.get(original);
    if (name !== undefined) return name;
    for (name = masked; taken.has(name) && !name.endsWith("/");) name = masked.replace(/\](?!.*\])/, `]-${++count}`);
    taken.add(name);
    chosen.set(original, name);
    return name;
  };
}
