/** Lets the sweep read whole words at the end. UTF-8 never holds these bytes. */
const PADDING = 0xffffffff;
const PADDING_LENGTH = 8;
const VERBATIM = -1;

export interface Range {
  start: number;
  end: number;
}

interface Mirror extends Range {
  sourceStart: number;
}

let lastSerial = 0;

/**
 * Bytes to search: a part of the input, or what a decoder made of another view, with the way back to that source.
 * A view is refilled many times, so that searching allocates next to nothing.
 */
export class View {
  bytes: Buffer = Buffer.alloc(0);
  words: DataView = new DataView(this.bytes.buffer);
  length = 0;
  /** Differs for each filling. */
  serial = 0;
  /** Stretches of the source that lie between decoded bytes and must survive a mask, in order. */
  gaps: Range[] = [];
  /** Stretches that the source shows a second time, byte for byte, as a dump does in its text column. In order. */
  mirrors: Mirror[] = [];
  /** Its rows may be too short for the sieve, so every position is looked up. */
  isInShortPieces = false;
  /** Triples of a position here, and the start and end of its source. A VERBATIM end marks a copied stretch. */
  #origins = new Int32Array(3 * 256);
  #originsLength = 0;
  #keepsOrigins = true;
  #string: string | undefined;

  /** Empties the view and makes room for `capacity` bytes. */
  reset(capacity: number, keepsOrigins = true): this {
    this.#keepsOrigins = keepsOrigins;
    if (capacity + PADDING_LENGTH > this.bytes.length) {
      this.bytes = Buffer.allocUnsafeSlow(Math.max(4096, 2 * capacity));
      this.words = new DataView(this.bytes.buffer);
    }
    this.length = 0;
    this.isInShortPieces = false;
    this.#originsLength = 0;
    this.#string = undefined;
    this.forget();
    if (this.gaps.length > 0) this.gaps = [];
    if (this.mirrors.length > 0) this.mirrors = [];
    return this;
  }

  /** Voids the notes that patterns keep on what was already followed in this view. */
  forget(): void {
    this.serial = ++lastSerial;
  }

  load(input: string | Uint8Array): this {
    if (typeof input === "string") {
      this.reset(3 * input.length).length = this.bytes.write(input);
    } else {
      this.reset(input.length).length = input.length;
      this.bytes.set(input);
    }
    return this;
  }

  pad(): void {
    this.words.setInt32(this.length, PADDING);
    this.words.setInt32(this.length + 4, PADDING);
  }

  /** The byte at a position, or -1 outside the view. */
  at(position: number): number {
    // Unsigned, a negative position is past the end.
    return position >>> 0 < this.length ? (this.bytes[position] as number) : -1;
  }

  /** One character for each byte, for regular expressions. */
  get string(): string {
    this.#string ??= this.bytes.toString("latin1", 0, this.length);
    return this.#string;
  }

  put(byte: number, sourceStart: number, sourceEnd: number): void {
    if (this.#keepsOrigins) this.#noteOrigin(sourceStart, sourceEnd);
    this.bytes[this.length++] = byte;
  }

  /** Appends text, of one character for each byte, that stands for a stretch of the source. */
  write(text: string, sourceStart: number, sourceEnd: number): void {
    this.#noteOrigin(sourceStart, sourceEnd);
    for (let index = 0; index < text.length; index++) this.bytes[this.length++] = text.charCodeAt(index);
  }

  copy(source: View, start: number, end: number): void {
    if (start >= end) return;
    if (this.#keepsOrigins) this.#noteOrigin(start, VERBATIM);
    const from = source.words;
    const to = this.words;
    const shift = this.length - start;
    // The last word may run over into the padding.
    for (let at = start; at < end; at += 4) to.setInt32(at + shift, from.getInt32(at, true), true);
    this.length += end - start;
  }

  /** Where the byte at a position came from. */
  sourceOf(position: number): Range {
    const origins = this.#origins;
    const index = 3 * (countWhile(this.#originsLength / 3, (n) => (origins[3 * n] as number) <= position) - 1);
    const start = origins[index + 1] as number;
    const end = origins[index + 2] as number;
    if (end !== VERBATIM) return { start, end };
    const copied = start + position - (origins[index] as number);
    return { start: copied, end: copied + 1 };
  }

  /** The stretches of the source that a range came from, without the gaps, and their mirrors. */
  sourcesOf(range: Range): Range[] {
    let { start } = this.sourceOf(range.start);
    const { end } = this.sourceOf(range.end - 1);
    const sources: Range[] = [];
    let index = countWhile(this.gaps.length, (n) => (this.gaps[n] as Range).start < start);
    for (let gap = this.gaps[index]; gap && gap.start < end; gap = this.gaps[++index]) {
      sources.push({ start, end: gap.start });
      start = gap.end;
    }
    sources.push({ start, end });
    index = countWhile(this.mirrors.length, (n) => (this.mirrors[n] as Range).end <= range.start);
    for (let mirror = this.mirrors[index]; mirror && mirror.start < range.end; mirror = this.mirrors[++index]) {
      const shift = mirror.sourceStart - mirror.start;
      sources.push({
        start: Math.max(range.start, mirror.start) + shift,
        end: Math.min(range.end, mirror.end) + shift,
      });
    }
    return sources.filter((source) => source.start < source.end);
  }

  #noteOrigin(sourceStart: number, sourceEnd: number): void {
    if (this.#originsLength === this.#origins.length) this.#origins = doubled(this.#origins);
    this.#origins[this.#originsLength++] = this.length;
    this.#origins[this.#originsLength++] = sourceStart;
    this.#origins[this.#originsLength++] = sourceEnd;
  }
}

export function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** Binary search: how many of the indexes below `count` pass a test that holds for a first stretch of them only. */
function countWhile(count: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
