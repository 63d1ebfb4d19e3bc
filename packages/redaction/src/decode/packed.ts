import { BASE64_VALUES, HEX_VALUES, isText } from "../chars.ts";
import type { View } from "./view.ts";
import { continueRun } from "./wrapped-runs.ts";

/** An encoding that packs bytes into an unbroken run of digits. */
export interface Packing {
  form: string;
  values: Int8Array;
  bitsPerDigit: number;
  /** The fewest digits that make whole bytes. */
  groupLength: number;
}

export const BASE64: Packing = { form: "base64", values: BASE64_VALUES, bitsPerDigit: 6, groupLength: 4 };
export const HEX: Packing = { form: "hex", values: HEX_VALUES, bitsPerDigit: 4, groupLength: 2 };

/** This many text bytes in a row are seldom chance. */
const CONVINCING = 8;
/** Decoding goes on through this many other bytes, which may be the non-ASCII part of a secret. */
const PATIENCE = 36;

/** Whether the digits around the group at `anchor` decode to text. Hashes, ids and images do not. */
export function holdsText(view: View, packing: Packing, anchor: number): boolean {
  const { values, bitsPerDigit, groupLength } = packing;
  const reach = 4 * groupLength;
  let bits = 0;
  let bitCount = 0;
  let textRun = 0;
  let previous = -1;
  for (let at = anchor - reach; at < anchor + 16 + reach; at++) {
    const digit = values[view.at(at) & 0xff] as number;
    if (digit < 0) textRun = 0;
    bits = (bits << bitsPerDigit) | Math.max(digit, 0);
    bitCount += bitsPerDigit;
    if (bitCount < 8) continue;
    bitCount -= 8;
    const byte = (bits >> bitCount) & 0xff;
    textRun = digit >= 0 && isText(byte) && byte + previous !== 0 ? textRun + 1 : 0;
    previous = byte;
    if (textRun >= CONVINCING) return true;
  }
  return false;
}

/**
 * Decodes outwards from the group at `anchor`, over line breaks, for as long as there is text.
 * Returns where that text ends in the source.
 */
export function unpack(source: View, packing: Packing, anchor: number, floor: number, target: View): number {
  const { values, bitsPerDigit } = packing;
  let at = textStart(source, packing, anchor, floor);
  target.reset(source.length - at);
  let bits = 0;
  let bitCount = 0;
  let byteStart = at;
  let textRun = 0;
  let textEnd = anchor;
  let patience = PATIENCE;
  while (at >= 0 && (patience > 0 || at <= anchor)) {
    bits = (bits << bitsPerDigit) | (values[source.bytes[at] as number] as number);
    bitCount += bitsPerDigit;
    const next = nextDigit(source, packing, at, 1);
    if (next > at + 1) target.gaps.push({ start: at + 1, end: next });
    if (bitCount >= 8) {
      bitCount -= 8;
      const byte = (bits >> bitCount) & 0xff;
      target.put(byte, byteStart, at + 1);
      byteStart = bitCount > 0 ? at : next;
      textRun = isText(byte) ? textRun + 1 : 0;
      patience = textRun >= CONVINCING || at <= anchor ? PATIENCE : patience - 1;
      if (textRun >= CONVINCING) textEnd = at;
    }
    at = next;
  }
  return textEnd;
}

/** Steps back in whole groups, so that the alignment holds. */
function textStart(view: View, packing: Packing, anchor: number, floor: number): number {
  const { values, bitsPerDigit, groupLength } = packing;
  let start = anchor;
  let patience = PATIENCE;
  while (patience > 0 && start > floor) {
    let at = start;
    let bits = 0;
    for (let count = 0; count < groupLength; count++) {
      at = nextDigit(view, packing, at, -1);
      if (at < 0) return start;
      bits |= (values[view.bytes[at] as number] as number) << (count * bitsPerDigit);
    }
    start = at;
    if (!isText(bits & 0xff) || !isText((bits >> 8) & 0xff) || !isText(bits >> 16)) patience -= groupLength - 1;
  }
  return start;
}

function nextDigit(view: View, { values }: Packing, at: number, step: 1 | -1): number {
  return values[view.at(at + step) & 0xff] === -1 ? continueRun(view, values, at, step) : at + step;
}
