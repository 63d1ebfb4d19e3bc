import { LINE_FEED } from "../chars.ts";
import { MARKER } from "../mask/marker.ts";
import { measureList } from "./list-extent.ts";
import type { Range, View } from "./view.ts";

/** A way to write bytes one by one: a hexdump, an array of numbers, an array of characters. */
export interface Notation {
  form: string;
  /** Finds several bytes in a row that could be text. */
  sample: RegExp;
  /** Finds one item. Its first group holds the digits, and ends where the match does. */
  item: RegExp;
  bytesOf(digits: string): number[];
}

const HEX_ITEM = /(?<![\da-z])(?:0x)?((?:[\da-f]{2})+)(?![\da-z])/gi;
const hexBytes = (digits: string): number[] => {
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += 2) bytes.push(Number.parseInt(digits.slice(at, at + 2), 16));
  return bytes;
};

export const DECIMAL = "decimal";
const NOTATIONS: readonly Notation[] = [
  {
    form: "hex",
    sample: /\b(?:(?:0x)?(?:[2-9a-e][\da-f]|0[0-9ad])[\s+,:"'-]*){7}/i,
    item: HEX_ITEM,
    bytesOf: hexBytes,
  },
  {
    // `hexdump` and `od -x` print little-endian words.
    form: "hex",
    sample: /(?: (?:[2-9a-e][\da-f]){2}){3}/i,
    item: HEX_ITEM,
    bytesOf: (digits) => hexBytes(digits).reverse(),
  },
  {
    form: DECIMAL,
    sample: /\b(?:(?:3[2-9]|[4-9]\d|[12]\d\d|0|(?<=-)\d\d?)[\s+,]+(?:"\d+": ?)?-?){6}/,
    // A number before `":` is an index, as in the JSON of a Uint8Array.
    item: /(?<![\w.])(-?\d{1,3})(?![\w.]|":)/g,
    bytesOf: (digits) => [Number(digits) & 0xff],
  },
  {
    form: "octal",
    sample: /(?:[ +][0-3][0-7]{2}){6}/,
    item: /(?<!\w)([0-3][0-7]{2})(?!\w)/g,
    bytesOf: (digits) => [Number.parseInt(digits, 8)],
  },
  {
    form: "characters",
    // Brackets that end their lines are those of indented JSON.
    sample: /(?:(?![[\]{}],?\r?\n)[^\s,"'][\s,"']+){7}/,
    item: /(?<![^\s,"'[{(])([^\s,"'])(?![^\s,"'\]})])/g,
    bytesOf: (character) => [character.charCodeAt(0)],
  },
];

/** Reaches the short first and last rows of a dump. */
const MARGIN = 160;
const OFFSET_COLUMN = /^\s*(?:(?:0x)?[\da-f]{4,16}(?::\s|\s\s)|[\da-f]{6,8} (?=\S{2,4} ))/i;
/** Anything else between two items, such as the padding before a dump's text, means that they belong to different lists. */
const SEPARATOR = /^(?:(?!":| {4})[\s+,:"'%-]|0x|"\d+":)*$/i;
/** So does an odd number of quotes. */
const LEAVES_STRING = /^[^"]*"[^"]*(?:"[^"]*"[^"]*)*$/;
const MASKABLE_SEPARATOR = /^[\s+,:%-]*(?:0x)?$/i;
const DUMP_ROW_LENGTH = 16;

export interface List extends Range {
  notations: Set<Notation>;
}

/** Groups the places where the sweep saw list-like text, and drops those that hold no list. */
export function findLists(view: View, sightings: readonly number[]): List[] {
  const lists: List[] = [];
  let checked = 0;
  for (const at of sightings) {
    if (at < checked) continue;
    const { start, end, isLongEnough } = measureList(view, at, MARGIN);
    checked = end - DUMP_ROW_LENGTH;
    if (!isLongEnough) continue;
    const text = view.string.slice(start, end);
    const notations = NOTATIONS.filter(({ sample }) => sample.test(text));
    if (notations.length === 0) continue;
    let list = lists.at(-1);
    if (!list || list.end < start - MARGIN) {
      list = { start: Math.max(0, start - MARGIN), end, notations: new Set() };
      lists.push(list);
    }
    list.end = Math.min(end + MARGIN, view.length);
    for (const notation of notations) list.notations.add(notation);
  }
  return lists;
}

export function decodeList(source: View, { start, end }: Range, notation: Notation, target: View): View {
  target.reset(2 * (end - start));
  let lineStart = start;
  let previousEnd = -1;
  for (const line of source.string.slice(start, end).split("\n")) {
    const offsetLength = OFFSET_COLUMN.exec(line)?.[0].length ?? 0;
    const rowStart = target.length;
    for (const match of line.slice(offsetLength).matchAll(notation.item)) {
      const digits = match[1] as string;
      const itemEnd = lineStart + offsetLength + match.index + match[0].length;
      const itemStart = itemEnd - digits.length;
      const isTextColumn =
        offsetLength > 0 && target.length - rowStart === DUMP_ROW_LENGTH && itemStart > previousEnd + 1;
      if (isTextColumn) break;
      if (previousEnd >= 0) {
        const between = source.string.slice(previousEnd, itemStart);
        const isSameLine = previousEnd > lineStart;
        for (const letter of standInFor(between, isSameLine))
          target.put(letter.charCodeAt(0), previousEnd - 1, previousEnd);
        // Numbers are masked one by one, so that an array stays an array.
        const isKept = !isSameLine || notation.form === DECIMAL || !MASKABLE_SEPARATOR.test(between);
        if (isKept) target.gaps.push({ start: previousEnd, end: itemStart });
      }
      for (const byte of notation.bytesOf(digits)) target.put(byte, itemStart, itemEnd);
      previousEnd = itemEnd;
    }
    // A line prefix may pass for items. Behind a line break, the matcher can step over it.
    const isRow = target.length - rowStart >= 4;
    if (isRow && lineStart + line.length < end) target.put(LINE_FEED, previousEnd - 1, previousEnd);
    lineStart += line.length + 1;
  }
  return target;
}

/** What the text between two items decodes to. A marker stays, or the item after it would pass for the masked value. */
function standInFor(between: string, isSameLine: boolean): string {
  const isBreak = ((isSameLine || between.includes('"')) && !SEPARATOR.test(between)) || LEAVES_STRING.test(between);
  return (between.includes(MARKER) ? MARKER : "") + (isBreak ? " " : "");
}
