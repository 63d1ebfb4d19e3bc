export const HASH_FACTOR = 0x9e3779b1 | 0;
/** The filter has 2^5 bits for each bucket, which keeps false alarms rare. */
const FILTER_BITS_PER_BUCKET = 5;
const ENTRY_SIZE = 4;
const [GRAM, NEXT, OWNER, OFFSET] = [0, 1, 2, 3];

/** A hash table from a few bytes to the places that hold them, behind a bit filter. It grows by doubling. */
export class GramTable<Owner> {
  /** Bit `imul(gram, HASH_FACTOR) >>> filterShift` is set for every gram in the table. */
  filter = new Int32Array(0);
  filterShift = 0;
  readonly #owners: Owner[] = [];
  #buckets = new Int32Array(0);
  /** Entries are named by their index here. Index 0 is left empty, and ends a chain. */
  #entries = new Int32Array(0);
  #end = ENTRY_SIZE;

  constructor() {
    this.#resize(2048);
  }

  add(gram: number, owner: Owner, offset: number): void {
    if (this.#end === this.#entries.length) this.#resize(2 * this.#buckets.length);
    if (this.#owners.at(-1) !== owner) this.#owners.push(owner);
    const entry = this.#end;
    this.#end += ENTRY_SIZE;
    this.#entries[entry + GRAM] = gram;
    this.#entries[entry + OWNER] = this.#owners.length - 1;
    this.#entries[entry + OFFSET] = offset;
    this.#link(entry);
  }

  /** The first entry for a gram, or 0. */
  first(gram: number): number {
    const bucket = Math.imul(gram, HASH_FACTOR) >>> (this.filterShift + FILTER_BITS_PER_BUCKET);
    return this.#skipTo(gram, this.#buckets[bucket] as number);
  }

  next(entry: number): number {
    return this.#skipTo(this.#entries[entry + GRAM] as number, this.#entries[entry + NEXT] as number);
  }

  owner(entry: number): Owner {
    return this.#owners[this.#entries[entry + OWNER] as number] as Owner;
  }

  offset(entry: number): number {
    return this.#entries[entry + OFFSET] as number;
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
    const bit = Math.imul(this.#entries[entry + GRAM] as number, HASH_FACTOR) >>> this.filterShift;
    const bucket = bit >>> FILTER_BITS_PER_BUCKET;
    this.filter[bucket] = (this.filter[bucket] as number) | (1 << bit);
    this.#entries[entry + NEXT] = this.#buckets[bucket] as number;
    this.#buckets[bucket] = entry;
  }

  #resize(bucketCount: number): void {
    const entries = new Int32Array((bucketCount * ENTRY_SIZE) / 2);
    entries.set(this.#entries);
    this.#entries = entries;
    this.#buckets = new Int32Array(bucketCount);
    this.filter = new Int32Array(bucketCount);
    this.filterShift = 32 - Math.log2(bucketCount) - FILTER_BITS_PER_BUCKET;
    for (let entry = ENTRY_SIZE; entry < this.#end; entry += ENTRY_SIZE) this.#link(entry);
  }
}
