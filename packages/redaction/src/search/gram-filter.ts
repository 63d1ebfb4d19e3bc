export const HASH_FACTOR = 0x9e3779b1 | 0;
/** Grams that are looked up halfway between two words get other places in the filter. */
export const HALFWAY_FACTOR = 0x85ebca6b | 0;
const SMALLEST_SIZE = 2 ** 12;
const LARGEST_SIZE = 2 ** 19;
/** Past this many words, a false alarm costs less than the cache misses of a roomier filter. */
const LARGEST_ROOMY_SIZE = 2 ** 16;
/** A prime, so that pairs which share a byte do not share their bits. */
const BIT_CHOICES = 4093;
const BITS_PER_GRAM = 6;

/**
 * A Bloom filter in which a gram clears a few bits of one word, `words[hash >>> shift]`. It uses no more of its array
 * than its grams need, as the sieve is only fast while the filter stays in the processor's cache.
 */
export class GramFilter {
  readonly words: Int32Array = new Int32Array(LARGEST_SIZE).fill(-1, 0, SMALLEST_SIZE);
  /** A gram's bits, by the two bytes in which a word overlaps the halfway gram after it. So one look-up serves both. */
  readonly bitsByPair: Int32Array = spreadBits();
  shift = 32 - Math.log2(SMALLEST_SIZE);
  /** How many grams it holds, not counting those that changed nothing. */
  count = 0;

  get #size(): number {
    return 1 << (32 - this.shift);
  }

  hasRoomFor(grams: number): boolean {
    return sizeFor(grams) <= this.#size;
  }

  add(gram: number, isHalfwayToo: boolean): void {
    this.#clear(Math.imul(gram, HASH_FACTOR), gram >>> 16);
    if (isHalfwayToo) this.#clear(Math.imul(gram, HALFWAY_FACTOR), gram & 0xffff);
  }

  /** Empties it, with room for that many grams. */
  reset(grams: number): void {
    this.shift = 32 - Math.ceil(Math.log2(sizeFor(grams + 1)));
    this.words.fill(-1, 0, this.#size);
    this.count = 0;
  }

  #clear(hash: number, pair: number): void {
    const before = this.words[hash >>> this.shift] as number;
    const after = before & ~(this.bitsByPair[pair] as number);
    this.words[hash >>> this.shift] = after;
    if (after !== before) this.count++;
  }
}

function sizeFor(grams: number): number {
  const roomy = Math.min(grams / 0.8, LARGEST_ROOMY_SIZE);
  const crowded = Math.min(grams / 1.5, LARGEST_SIZE);
  return Math.max(SMALLEST_SIZE, roomy, crowded);
}

function spreadBits(): Int32Array {
  const bits = new Int32Array(0x10000);
  let random = 1;
  for (let index = 0; index < BIT_CHOICES; index++) {
    let choice = 0;
    for (let count = 0; count < BITS_PER_GRAM;) {
      random = (Math.imul(random, 1664525) + 1) | 0;
      const bit = 1 << (random >>> 27);
      if (!(choice & bit)) count++;
      choice |= bit;
    }
    bits[index] = choice;
  }
  for (let filled = BIT_CHOICES; filled < bits.length; filled *= 2) bits.copyWithin(filled, 0, filled);
  return bits;
}
