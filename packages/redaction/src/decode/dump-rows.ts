import { SPACE } from "../chars.ts";
import type { Notation } from "./notations.ts";
import { type Range, View } from "./view.ts";

/** The part of a line that may hold items. */
export interface Row extends Range {
  hasOffset: boolean;
  /** Where a dump shows the row's bytes again, as text. */
  textStart?: number;
}

const TIME = String.raw`.{0,40}?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S*`;
const OFFSET = String.raw`\s*(?:(?:0x)?[\da-f]{4,16}(?::\s|\s\s)|[\da-f]{6,8} (?=\S{2,4} )|\d{1,3}: )`;
/** Seven digits are no item in any notation, so whatever stands before them is a prefix. */
const OFFSET_OF_OD = String.raw`.{0,120}?\b0[\da-f]{6}(?= )`;
const LINE_START = new RegExp(`^(?:${TIME})?(${OFFSET}|${OFFSET_OF_OD})?`, "i");
/** Spares the rows of a table of small numbers the tests above. */
const MAY_HAVE_LEAD = /[\da-f]{4}|: /i;
const ANY_OFFSET = /(?<![\w.:-])(?:0x)?[\da-f]{4,16}:? +(?=[\da-f]{2})/gi;
const BEFORE_TEXT = /[ |>]/;
const AFTER_TEXT = /^[ <\r]*(?:$|[|\xe2])/;
/** A line's prefix may hold a number that looks like an offset. */
const MOST_TRIES = 2;
const LONGEST_DUMP_LINE = 320;
const LONGEST_DUMP_ROW = 64;

const bytes = new View();

export function rowOf(line: string, notation: Notation): Row {
  if (notation.layout !== "row" || !MAY_HAVE_LEAD.test(line)) return { start: 0, end: line.length, hasOffset: false };
  if (notation.form === "hex" && line.length <= LONGEST_DUMP_LINE) {
    ANY_OFFSET.lastIndex = 0;
    for (let tries = 0; tries < MOST_TRIES && ANY_OFFSET.test(line); tries++) {
      const row = rowWithText(line, ANY_OFFSET.lastIndex, notation);
      if (row) return row;
    }
  }
  const [before = "", offset] = LINE_START.exec(line) ?? [];
  return { start: before.length, end: line.length, hasOffset: offset !== undefined };
}

/** The row of a dump proves itself: its items spell the text that ends the line, with dots for what cannot be shown. */
function rowWithText(line: string, start: number, notation: Notation): Row | undefined {
  const { item } = notation;
  let shown = "";
  let end = start;
  item.lastIndex = start;
  for (let match = item.exec(line); match && shown.length < LONGEST_DUMP_ROW; match = item.exec(line)) {
    if (!/^[ -]*$/.test(line.slice(end, match.index))) return undefined;
    end = item.lastIndex;
    notation.decode(match[1] as string, bytes.reset(match[0].length, false), 0, 0);
    shown += bytes.string.replace(/[^ -~]/g, ".");
    for (let at = end; line.charCodeAt(end) === SPACE && BEFORE_TEXT.test(line.charAt(at)); at++) {
      if (isTextAt(line, at + 1, shown)) return { start, end, hasOffset: true, textStart: at + 1 };
    }
  }
  return undefined;
}

function isTextAt(line: string, at: number, shown: string): boolean {
  const visible = shown.trimEnd();
  return visible !== "" && line.startsWith(visible, at) && AFTER_TEXT.test(line.slice(at + visible.length));
}
