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
const CONVINCING = 10;
/** Decoding goes on through this many other bytes, which may be the non-ASCII part of a secret. */
const PATIENCE = 36;
const CLOSING_BRACE = 0x7d;

/** Whether the digits around the group at `anchor` decode to text. Hashes, ids and images do not. */
export function holdsText(view: View, packing: Packing, anchor: number): boolean {
  return (
    textLength(view, packing, anchor, 1) + textLength(view, packing, anchor - packing.groupLength, -1) >= CONVINCING
  );
}

/** Whether a few digits decode to text at some alignment, but for the group that each end may cut. */
export function isAllText(view: View, packing: Packing, start: number, end: number): boolean {
  for (let first = start; first < start + packing.groupLength; first++) {
    const bytes = ((end - first) * packing.bitsPerDigit) >> 3;
    if (textLength(view, packing, first, 1) >= Math.min(bytes, CONVINCING)) return true;
  }
  return false;
}

/** How many text bytes there are in a row, walking from a group on. It stops counting when they are enough. */
function textLength(view: View, { values, bitsPerDigit, groupLength }: Packing, from: number, step: 1 | -1): number {
  const groupBytes = groupLength - 1;
  let length = 0;
  let previous = -1;
  for (let at = from; length < CONVINCING; at += step * groupLength) {
    let bits = 0;
    let digits = 0;
    for (; digits < groupLength; digits++) {
      const digit = values[view.at(at + digits) & 0xff] as number;
      if (digit < 0) break;
      bits |= digit << (bitsPerDigit * (groupLength - 1 - digits));
    }
    const available = step === 1 || digits === groupLength ? (digits * bitsPerDigit) >> 3 : 0;
    for (let index = 0; index < groupBytes; index++) {
      const byte = (bits >> (8 * (step === 1 ? groupBytes - 1 - index : index))) & 0xff;
      if (index === available || !isText(byte) || byte + previous === 0) return length;
      previous = byte;
      length++;
    }
  }
  return length;
}

/**
 * Decodes outwards from the group at `anchor`, over line breaks, for as long as there is text.
 * Returns where that text ends in the source.
 */
export function unpack(source: View, packing: Packing, anchor: number, floor: number, target: View): number {
  const { values, bitsPerDigit } = packing;
  const { bytes } = source;
  let at = textStart(source, packing, anchor, floor);
  target.reset(source.length - at);
  let bits = 0;
  let bitCount = 0;
  let byteStart = at;
  let textRun = 0;
  let textEnd = anchor;
  let patience = PATIENCE;
  while (at >= 0 && patience > 0) {
    bits = (bits << bitsPerDigit) | (values[bytes[at] as number] as number);
    bitCount += bitsPerDigit;
    let next = at + 1;
    // The padding after a view is no digit.
    if (values[bytes[next] as number] === -1) {
      // Most such text is JSON, which shows where it ends. If more does follow, that is decoded from its own anchor.
      const isComplete = at > anchor && bitCount >= 8 && ((bits >> (bitCount - 8)) & 0xff) === CLOSING_BRACE;
      next = patience > PATIENCE / 2 && !isComplete ? continueRun(source, values, at, 1) : -1;
      if (next >= 0) target.gaps.push({ start: at + 1, end: next });
    }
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
      if (values[view.at(at - 1) & 0xff] !== -1) at--;
      else at = patience > PATIENCE - groupLength ? previousLineEnd(view, values, at) : -1;
      if (at < 0) return start;
      bits |= (values[view.bytes[at] as number] as number) << (count * bitsPerDigit);
    }
    start = at;
    if (!isText(bits & 0xff) || !isText((bits >> 8) & 0xff) || !isText(bits >> 16)) patience -= groupLength - 1;
  }
  return start;
}

/** Decoding runs forwards, so a step back counts only if the step forwards from there leads here again. */
function previousLineEnd(view: View, values: Int8Array, first: number): number {
  const last = continueRun(view, values, first, -1);
  return last >= 0 && continueRun(view, values, last, 1) === first ? last : -1;
}
