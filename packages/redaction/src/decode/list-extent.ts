import { byteClass, HEX_VALUES } from "../chars.ts";
import type { Range, View } from "./view.ts";

/** The plus is a space that went through form encoding. */
export const isListSeparator: (byte: number) => boolean = byteClass(/[\s+,:"']/);

const SEPARATOR = 1;
const DASH = 2;
const DIGIT = 4;
const LONGEST_ITEM = 10;
const KINDS = new Uint8Array(256).map((_, byte) => {
  if (isListSeparator(byte)) return SEPARATOR;
  if (byte === 0x2d) return DASH;
  return byte === 0x78 || HEX_VALUES[byte] !== -1 ? DIGIT : 0;
});

interface Side {
  /** The first position past the list. */
  edge: number;
  items: number;
  digits: number;
}

/** The list-like stretch around a sighting. A time of day or a single id has too few items or digits. */
export function measureList(view: View, at: number, reach: number): Range & { isLongEnough: boolean } {
  const before = measureSide(view, at - 1, Math.max(-1, at - 1 - reach), -1);
  const after = measureSide(view, at, Math.min(view.length, at + reach), 1);
  const isLongEnough = before.items + after.items >= 3 && before.digits + after.digits >= 16;
  return { start: before.edge + 1, end: after.edge, isLongEnough };
}

function measureSide({ bytes }: View, from: number, limit: number, step: 1 | -1): Side {
  let items = 0;
  let digits = 0;
  let itemLength = 0;
  let at = from;
  for (; at !== limit; at += step) {
    const kind = KINDS[bytes[at] as number] as number;
    itemLength = kind & (SEPARATOR | DASH) ? 0 : itemLength + 1;
    if (itemLength === 0) continue;
    if (itemLength > LONGEST_ITEM) return { edge: at, items, digits: digits - LONGEST_ITEM };
    const opensItem = at > 0 && ((KINDS[bytes[at - 1] as number] as number) & (SEPARATOR | DASH)) !== 0;
    // The padding after a view is no separator.
    const isAlone = opensItem && KINDS[bytes[at + 1] as number] === SEPARATOR;
    if (!isAlone && kind !== DIGIT) break;
    digits += isAlone ? 3 : 1;
    if (opensItem) items++;
  }
  return { edge: at, items, digits };
}
