import { GramFilter, HASH_FACTOR } from "./gram-filter.ts";

const ENTRY_SIZE = 6;
const GRAM = 0;
const NEXT = 1;
const OWNER = 2;
const OFFSET = 3;
const IS_HALFWAY = 4;
/** The owner's bytes before and after the gram, or 0 at its edge. */
const NEIGHBOURS = 5;

/**
 * All tables share the filter, because the sieve is faster on arrays that never change. Another table's bits only
 * cost it a look-up.
 */
export const filter: GramFilter = new GramFilter();
let filterClearings = 0;
/** How many bytes were sifted since the filter was last cleared. */
let siftedSinceClearing = 0;
/** Filling the filter again takes less time than sifting this much. */
const BYTES_PER_CLEARING = 4 * 1024 * 1024;

/** A hash table from four bytes to the places that hold them. It grows by doubling. */
export class GramTable<Owner extends { bytes: Uint8Array }> {
  /** The entries before this one are in the filter, unless that has been cleared since. */
  #publishedEnd = ENTRY_SIZE;
  #publishedAfter = filterClearings;
  /** How many places its grams take in the filter. */
  #filterLoad = 0;
  #bucketShift = 0;
  readonly #owners: Owner[] = [];
  #buckets = new Int32Array(0);
  /** Entries are named by their index here. Index 0 is left empty, and ends a chain. */
  #entries = new Int32Array(0);
  #end = ENTRY_SIZE;

  constructor() {
    // Enough for the shapes.
    this.#resize(32_768);
  }

  add(gram: number, owner: Owner, offset: number, isHalfwayToo: boolean): void {
    if (this.#end === this.#entries.length) this.#resize(2 * this.#buckets.length);
    if (this.#owners.at(-1) !== owner) this.#owners.push(owner);
    const entry = this.#end;
    this.#end += ENTRY_SIZE;
    this.#entries[entry + GRAM] = gram;
    this.#entries[entry + OWNER] = this.#owners.length - 1;
    this.#entries[entry + OFFSET] = offset;
    this.#entries[entry + IS_HALFWAY] = Number(isHalfwayToo);
    const isInside = offset > 0 && offset + 4 < owner.bytes.length;
    if (isInside)
      this.#entries[entry + NEIGHBOURS] =
        (owner.bytes[offset - 1] as number) | ((owner.bytes[offset + 4] as number) << 8);
    this.#filterLoad += isHalfwayToo ? 2 : 1;
    this.#link(entry);
  }

  /** Brings the filter up to date with this table, and now and then rids it of other tables' bits. */
  prepareFilter(bytesToSift: number): void {
    siftedSinceClearing += bytesToSift;
    if (siftedSinceClearing > BYTES_PER_CLEARING && filter.count > 1.5 * this.#filterLoad) clearFilter(0);
    if (!filter.hasRoomFor(this.#filterLoad)) clearFilter(this.#filterLoad);
    while (this.#publish() && !filter.hasRoomFor(filter.count)) clearFilter(filter.count);
  }

  /** Returns whether there was anything to add. */
  #publish(): boolean {
    if (this.#publishedAfter !== filterClearings) this.#publishedEnd = ENTRY_SIZE;
    if (this.#publishedEnd === this.#end) return false;
    this.#publishedAfter = filterClearings;
    for (; this.#publishedEnd < this.#end; this.#publishedEnd += ENTRY_SIZE) {
      filter.add(this.#entries[this.#publishedEnd + GRAM] as number, this.isHalfwayToo(this.#publishedEnd));
    }
    return true;
  }

  /** The first entry for a gram, or 0. */
  first(gram: number): number {
    const bucket = Math.imul(gram, HASH_FACTOR) >>> this.#bucketShift;
    return this.#skipTo(gram, this.#buckets[bucket] as number);
  }

  next(entry: number): number {
    return this.#skipTo(this.#entries[entry + GRAM] as number, this.#entries[entry + NEXT] as number);
  }

  owner(entry: number): Owner {
    return this.#owners[this.#entries[entry + OWNER] as number] as Owner;
  }

  isHalfwayToo(entry: number): boolean {
    return this.#entries[entry + IS_HALFWAY] === 1;
  }

  offset(entry: number): number {
    return this.#entries[entry + OFFSET] as number;
  }

  /** Whether the owner goes on with other bytes on both sides. Asking spares fetching it from memory. */
  differsAround(entry: number, before: number, after: number): boolean {
    const neighbours = this.#entries[entry + NEIGHBOURS] as number;
    return neighbours !== 0 && (neighbours & 0xff) !== before && neighbours >>> 8 !== after;
  }

  count(gram: number, most: number): number {
    let count = 0;
    for (let entry = this.first(gram); entry !== 0 && count < most; entry = this.next(entry)) count++;
    return count;
  }

  #skipTo(gram: number, from: number): number {
    const entries = this.#entries;
    let entry = from;
    while (entry !== 0 && entries[entry + GRAM] !== gram) entry = entries[entry + NEXT] as number;
    return entry;
  }

  #link(entry: number): void {
    const bucket = Math.imul(this.#entries[entry + GRAM] as number, HASH_FACTOR) >>> this.#bucketShift;
    this.#entries[entry + NEXT] = this.#buckets[bucket] as number;
    this.#buckets[bucket] = entry;
  }

  #resize(bucketCount: number): void {
    const entries = new Int32Array((bucketCount * ENTRY_SIZE) / 2);
    entries.set(this.#entries);
    this.#entries = entries;
    this.#buckets = new Int32Array(bucketCount);

    this.#bucketShift = 32 - Math.log2(bucketCount);
    for (let entry = ENTRY_SIZE; entry < this.#end; entry += ENTRY_SIZE) this.#link(entry);
  }
}

function clearFilter(grams: number): void {
  filter.reset(grams);
  siftedSinceClearing = 0;
  filterClearings++;
}
