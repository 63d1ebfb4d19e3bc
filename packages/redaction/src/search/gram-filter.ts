export const HASH_FACTOR = 0x9e3779b1 | 0;
const SMALLEST_SIZE = 2 ** 12;
const GRAMS_PER_WORD = 1.5;

/** Words with up to four bits set, spread by a hash. A gram picks one with `(hash >>> 8) & 1023`. */
export const BIT_CHOICES: Int32Array = Int32Array.from({ length: 1024 }, (_, index) => {
  const spread = Math.imul(Math.imul(index + 1, HASH_FACTOR) >>> 7, 0x85ebca6b);
  return (1 << (spread >>> 27)) | (1 << (spread >>> 22)) | (1 << (spread >>> 17)) | (1 << (spread >>> 12));
});

/**
 * A Bloom filter in which a gram sets a few bits of one word, `words[hash >>> shift]`. It uses no more of its array
 * than its grams need, as the sieve is only fast while the filter stays in the processor's cache.
 */
export class GramFilter {
  readonly words: Int32Array;
  shift = 32 - Math.log2(SMALLEST_SIZE);
  /** How many grams it holds, not counting those that changed nothing. */
  count = 0;

  constructor(largestSize: number) {
    this.words = new Int32Array(largestSize);
  }

  get #size(): number {
    return 2 ** (32 - this.shift);
  }

  get isCrowded(): boolean {
    return this.count > GRAMS_PER_WORD * this.#size && this.#size < this.words.length;
  }

  add(gram: number): void {
    const hash = Math.imul(gram, HASH_FACTOR);
    const before = this.words[hash >>> this.shift] as number;
    const after = before | (BIT_CHOICES[(hash >>> 8) & 1023] as number);
    this.words[hash >>> this.shift] = after;
    if (after !== before) this.count++;
  }

  /** Empties it, with room for that many grams. */
  reset(grams: number): void {
    this.words.fill(0, 0, this.#size);
    const size = Math.min(Math.max(SMALLEST_SIZE, (grams + 1) / GRAMS_PER_WORD), this.words.length);
    this.shift = 32 - Math.ceil(Math.log2(size));
    this.count = 0;
  }
}
