import { LINE_FEED } from "../chars.ts";
import { MARKER } from "../mask/marker.ts";
import { rowOf } from "./dump-rows.ts";
import { DECIMAL, type Notation } from "./notations.ts";
import type { Range, View } from "./view.ts";

/** Anything else between two items, such as the padding before a dump's text, means that they belong to different lists. */
const SEPARATOR = /^(?:(?!":| {5})[\s+,:"'%-]|0x|"\d+":|'\d+':)*$/i;
/** So does an odd number of quotes. */
const LEAVES_STRING = /^[^"]*"[^"]*(?:"[^"]*"[^"]*)*$/;
const BETWEEN_QUOTED = /^["'][\s,]*(?:["']\d+["']: ?)?["']$/;
/** A bare comma stays, so that an array of numbers keeps its length. */
const MASKABLE_SEPARATOR = /^(?:[\s+:%-]*|[\s+,]*0x)$/i;
const DUMP_ROW_LENGTH = 16;
const FEWEST_IN_ROW = 4;

/** What the text between two items means. */
interface Joint {
  text: string;
  /** What it decodes to. A marker stays, or the item after it would pass for the masked value. */
  standIn: string;
  /** It survives a mask of the items on both sides. */
  isKept: boolean;
}

export function decodeList(source: View, { start, end }: Range, notation: Notation, target: View): void {
  const { item, closerLength } = notation;
  target.reset(2 * (end - start));
  let lineStart = start;
  let previousEnd = -1;
  const lastJoints: (Joint | undefined)[] = [undefined, undefined];
  for (const line of source.string.slice(start, end).split("\n")) {
    const row = rowOf(line, notation);
    let rowStart = target.length;
    let isBroken = false;
    item.lastIndex = row.start;
    for (let match = item.exec(line); match && item.lastIndex <= row.end; match = item.exec(line)) {
      const digits = match[match.length - 1] as string;
      const itemEnd = lineStart + item.lastIndex - closerLength;
      const itemStart = itemEnd - digits.length;
      const isFull = row.hasOffset && row.textStart === undefined && target.length - rowStart === DUMP_ROW_LENGTH;
      if (isFull && itemStart > previousEnd + 1) break;
      if (previousEnd >= 0) {
        const text = source.string.slice(previousEnd, itemStart);
        const isSameLine = previousEnd > lineStart;
        // Nearly every joint of a list is like the last of its kind.
        let joint = lastJoints[Number(isSameLine)];
        if (joint?.text !== text) joint = lastJoints[Number(isSameLine)] = readJoint(text, isSameLine, notation);
        // A dump's rows run on, whatever its text holds.
        const standIn = row.hasOffset && !isSameLine ? joint.standIn.trimEnd() : joint.standIn;
        if (standIn) target.write(standIn, previousEnd - 1, previousEnd);
        target.isInShortPieces ||= standIn !== "";
        if (!isSameLine) rowStart = target.length;
        isBroken ||= isSameLine && standIn !== "";
        if (joint.isKept) target.gaps.push({ start: previousEnd, end: itemStart });
      }
      notation.decode(digits, target, itemStart, itemEnd);
      previousEnd = itemEnd;
    }
    if (row.textStart !== undefined) {
      const length = Math.min(target.length - rowStart, line.length - row.textStart);
      target.mirrors.push({ start: rowStart, end: rowStart + length, sourceStart: lineStart + row.textStart });
    }
    // A line's prefix may have passed for items. Behind a line break, the matcher can step over it.
    const isRow = isBroken && target.length - rowStart >= FEWEST_IN_ROW;
    if (isRow && lineStart + line.length < end) target.put(LINE_FEED, previousEnd - 1, previousEnd);
    lineStart += line.length + 1;
  }
}

function readJoint(text: string, isSameLine: boolean, { form, layout }: Notation): Joint {
  const standIn = (text.includes(MARKER) ? MARKER : "") + (isBreak(text, isSameLine, layout) ? " " : "");
  // Numbers are masked one by one, so that an array stays an array.
  const isKept = !isSameLine || form === DECIMAL.form || !MASKABLE_SEPARATOR.test(text);
  return { text, standIn, isKept };
}

function isBreak(text: string, isSameLine: boolean, layout: Notation["layout"]): boolean {
  if (layout !== "row") return isSameLine && !BETWEEN_QUOTED.test(text);
  return ((isSameLine || text.includes('"')) && !SEPARATOR.test(text)) || LEAVES_STRING.test(text);
}
