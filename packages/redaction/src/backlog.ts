import { maskBytes } from "./mask/apply.ts";
import type { Mask } from "./mask/masks.ts";
import type { Anchors } from "./search/anchors.ts";
import { contextStart, isShape, settle } from "./windows.ts";

/** Searching less than this at a time would spend most of the work on context. */
const BATCH = 56 * 1024;
/** The start of some hex, base64 or a byte array, too short as yet for the search to decode it. */
const ENCODED_TAIL = /(?:[\da-f]{8,}|(?:(?:0x)?[\da-f]{2,4}[ ,:-]+){4,}[\da-fx]*)$/i;
const BASE64_TAIL = /(?=[A-Za-z\d]*[a-z\d][A-Z])[A-Za-z\d]{8,}$/;
const TAIL_LENGTH = 48;

export interface Released {
  output: Buffer;
  masks: Mask[];
  /** Add this to a mask's position to get its offset in the whole input. */
  offset: number;
}

/** The input of a stream that has not been passed on yet, behind a little that has, for context. */
export class Backlog {
  readonly #anchors: Anchors;
  #buffer = Buffer.alloc(0);
  #length = 0;
  /** Where the bytes begin that are still held. */
  #from = 0;
  #dropped = 0;
  #endsInMask = false;
  #shapeEnd = Number.NEGATIVE_INFINITY;
  #nextBatch = BATCH;

  constructor(anchors: Anchors) {
    this.#anchors = anchors;
  }

  get received(): number {
    return this.#dropped + this.#length;
  }

  get released(): number {
    return this.#dropped + this.#from;
  }

  /** Takes a chunk, and releases a batch if one is full. */
  push(chunk: Uint8Array): Released | undefined {
    if (this.#length + chunk.length > this.#buffer.length) {
      const larger = Buffer.allocUnsafe(2 * this.#length + chunk.length);
      this.#buffer.copy(larger, 0, 0, this.#length);
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, this.#length);
    this.#length += chunk.length;
    return this.#length - this.#from >= this.#nextBatch ? this.#release("flowing", this.#length) : undefined;
  }

  /** Releases what was received before `offset`, unless it may be the start of a secret. */
  pause(offset: number): Released {
    return this.#release("paused", Math.min(offset - this.#dropped, this.#doubtfulTail()));
  }

  end(): Released {
    return this.#release("ended", this.#length);
  }

  #release(input: "flowing" | "paused" | "ended", limit: number): Released {
    const bytes = this.#buffer.subarray(0, this.#length);
    const from = this.#from;
    const settled = settle(this.#anchors, bytes, from, input);
    const masks = settled.masks.filter((mask) => mask.start < limit);
    const end = Math.max(from, Math.min(settled.end, limit), masks.at(-1)?.end ?? 0);
    const [first] = masks;
    if (first && first.start < from && this.#endsInMask) first.replacement = "";
    if (end > from) this.#endsInMask = masks.at(-1)?.end === end;
    const released = { output: maskBytes(bytes, masks, from, end), masks, offset: this.#dropped };

    const shape = masks.findLast(isShape);
    if (shape) this.#shapeEnd = this.#dropped + shape.end;
    const drop = contextStart(end, this.#shapeEnd - this.#dropped);
    this.#buffer.copyWithin(0, drop, this.#length);
    this.#dropped += drop;
    this.#length -= drop;
    this.#from = end - drop;
    this.#nextBatch = Math.max(BATCH, 2 * (this.#length - this.#from));
    return released;
  }

  /** Where an unfinished last word begins that opens like a secret, or looks encoded. */
  #doubtfulTail(): number {
    const start = Math.max(0, this.#length - TAIL_LENGTH);
    const tail = this.#buffer.toString("latin1", start, this.#length);
    const encoded = ENCODED_TAIL.exec(tail) ?? BASE64_TAIL.exec(tail);
    if (encoded) return start + encoded.index;
    for (let at = Math.max(0, tail.length - 4); at < tail.length; at++) {
      if (!/[A-Za-z\d]/.test(tail.charAt(at - 1)) && this.#anchors.openings.has(tail.slice(at))) return start + at;
    }
    return this.#length;
  }
}
