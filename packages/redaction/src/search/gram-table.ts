export const HASH_FACTOR = 0x9e3779b1 | 0;
export const FILTER_SHIFT = 12;
export const HALFWAY_FILTER_SHIFT = 14;
const ENTRY_SIZE = 4;
const [GRAM, NEXT, OWNER, OFFSET] = [0, 1, 2, 3];

/** A hash table from four bytes to the places that hold them, behind a bit filter. It grows by doubling. */
export class GramTable<Owner> {
  /** With `hash = imul(gram, HASH_FACTOR)`, each gram sets bit `(hash >> 8) & 7` of byte `hash >>> FILTER_SHIFT`. */
  readonly filter = new Uint8Array(2 ** (32 - FILTER_SHIFT));
  /** The same, for the grams that are also looked up halfway between two words. */
  readonly halfwayFilter = new Uint8Array(2 ** (32 - HALFWAY_FILTER_SHIFT));
  #bucketShift = 0;
  readonly #owners: Owner[] = [];
  #buckets = new Int32Array(0);
  /** Entries are named by their index here. Index 0 is left empty, and ends a chain. */
  #entries = new Int32Array(0);
  #end = ENTRY_SIZE;

  constructor() {
    this.#resize(16_384);
  }

  add(gram: number, owner: Owner, offset: number, isHalfwayToo: boolean): void {
    if (this.#end === this.#entries.length) this.#resize(2 * this.#buckets.length);
    if (this.#owners.at(-1) !== owner) this.#owners.push(owner);
    const entry = this.#end;
    this.#end += ENTRY_SIZE;
    this.#entries[entry + GRAM] = gram;
    this.#entries[entry + OWNER] = this.#owners.length - 1;
    this.#entries[entry + OFFSET] = offset;
    this.#link(entry);
    setBit(this.filter, FILTER_SHIFT, gram);
    if (isHalfwayToo) setBit(this.halfwayFilter, HALFWAY_FILTER_SHIFT, gram);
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

function setBit(filter: Uint8Array, shift: number, gram: number): void {
  const hash = Math.imul(gram, HASH_FACTOR);
  filter[hash >>> shift] = (filter[hash >>> shift] as number) | (1 << ((hash >> 8) & 7));
}
