import { LINE_FEED } from "../chars.ts";
import { MARKER } from "../mask/marker.ts";
import { DECIMAL, type Notation } from "./notations.ts";
import type { Range, View } from "./view.ts";

const OFFSET_COLUMN = /^\s*(?:(?:0x)?[\da-f]{4,16}(?::\s|\s\s)|[\da-f]{6,8} (?=\S{2,4} ))/i;
/** Anything else between two items, such as the padding before a dump's text, means that they belong to different lists. */
const SEPARATOR = /^(?:(?!":| {4})[\s+,:"'%-]|0x|"\d+":)*$/i;
/** So does an odd number of quotes. */
const LEAVES_STRING = /^[^"]*"[^"]*(?:"[^"]*"[^"]*)*$/;
const MASKABLE_SEPARATOR = /^[\s+,:%-]*(?:0x)?$/i;
const DUMP_ROW_LENGTH = 16;

/** What the text between two items means. */
interface Joint {
  text: string;
  isSameLine: boolean;
  /** What it decodes to. A marker stays, or the item after it would pass for the masked value. */
  standIn: string;
  /** It survives a mask of the items on both sides. */
  isKept: boolean;
}

export function decodeList(source: View, { start, end }: Range, notation: Notation, target: View): void {
  const { item } = notation;
  target.reset(2 * (end - start));
  target.isInShortPieces = true;
  let lineStart = start;
  let previousEnd = -1;
  let joint: Joint | undefined;
  for (const line of source.string.slice(start, end).split("\n")) {
    const offsetLength = OFFSET_COLUMN.exec(line)?.[0].length ?? 0;
    const rowStart = target.length;
    item.lastIndex = offsetLength;
    for (let match = item.exec(line); match; match = item.exec(line)) {
      const digits = match[1] as string;
      const itemEnd = lineStart + item.lastIndex;
      const itemStart = itemEnd - digits.length;
      const isTextColumn =
        offsetLength > 0 && target.length - rowStart === DUMP_ROW_LENGTH && itemStart > previousEnd + 1;
      if (isTextColumn) break;
      if (previousEnd >= 0) {
        const text = source.string.slice(previousEnd, itemStart);
        const isSameLine = previousEnd > lineStart;
        // Nearly every joint of a list is like the last.
        if (joint?.text !== text || joint.isSameLine !== isSameLine) joint = readJoint(text, isSameLine, notation);
        if (joint.standIn) target.write(joint.standIn, previousEnd - 1, previousEnd);
        if (joint.isKept) target.gaps.push({ start: previousEnd, end: itemStart });
      }
      notation.decode(digits, target, itemStart, itemEnd);
      previousEnd = itemEnd;
    }
    // A line prefix may pass for items. Behind a line break, the matcher can step over it.
    const isRow = target.length - rowStart >= 4;
    if (isRow && lineStart + line.length < end) target.put(LINE_FEED, previousEnd - 1, previousEnd);
    lineStart += line.length + 1;
  }
}

function readJoint(text: string, isSameLine: boolean, { form }: Notation): Joint {
  const isBreak = ((isSameLine || text.includes('"')) && !SEPARATOR.test(text)) || LEAVES_STRING.test(text);
  const standIn = (text.includes(MARKER) ? MARKER : "") + (isBreak ? " " : "");
  // Numbers are masked one by one, so that an array stays an array.
  const isKept = !isSameLine || form === DECIMAL.form || !MASKABLE_SEPARATOR.test(text);
  return { text, isSameLine, standIn, isKept };
}
