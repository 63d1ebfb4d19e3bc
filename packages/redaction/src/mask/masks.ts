import { BACKSLASH, ESCAPE, isUtf8Continuation } from "../chars.ts";
import { escapeEnd } from "../decode/escapes.ts";
import { DECIMAL } from "../decode/notations.ts";
import type { Range, View } from "../decode/view.ts";
import type { Hit } from "../search/outcome.ts";
import { ESCAPED, WRAPPED } from "../search/search.ts";
import { MARKER } from "./marker.ts";

/** A stretch of the input, what to write in its place, and the hits that it covers. */
export interface Mask extends Range {
  /** One character for each byte. */
  replacement: string;
  hits: Hit[];
}

const QUOTE = 0x22;
const LONGEST_ESCAPE = 12;
const JSON_LITERAL = /^(?:-?[\d.]+|true|false|null)$/;
const AFTER_JSON_KEY = /(\\*)":\s*(-?[\d.]*)$/;
const INSIDE_JSON_ARRAY = /(?:\[|["\]}],|^[\s\d.,-]{150})(?:[\s\d.,-]*[\s,])?(-?[\d.]*)$/;
const BEFORE_NEXT_JSON_VALUE = /^([\d.]*)\s*[,\]}]/;

/** Joins the hits that overlap, and chooses replacements that leave the format around them valid. */
export function masksOf(view: View, hits: Hit[]): Mask[] {
  for (const hit of hits) coverWholeCharacters(view, hit);
  // Of hits with the same extent, the most telling comes first and names the finding.
  hits.sort(
    (a, b) =>
      a.start - b.start || b.end - a.end || Number(a.isShape) - Number(b.isShape) || a.layers.length - b.layers.length,
  );
  const masks: Mask[] = [];
  for (const hit of hits) {
    const last = masks.at(-1);
    if (last && hit.start <= last.end) {
      last.end = Math.max(last.end, hit.end);
      last.hits.push(hit);
    } else {
      masks.push({ start: hit.start, end: hit.end, replacement: MARKER, hits: [hit] });
    }
  }
  for (const [index, mask] of masks.entries()) {
    if (isNumberInByteArray(mask.hits[0] as Hit)) mask.replacement = "0";
    else fitIntoJson(view, mask, masks[index - 1]?.end ?? 0, masks[index + 1]?.start ?? view.length);
    fitIntoWideText(view, mask);
  }
  return masks;
}

export function isNumberInByteArray(hit: Hit): boolean {
  return hit.layers.find((layer) => layer !== ESCAPED && layer !== WRAPPED) === DECIMAL.form;
}

/** Half a UTF-8 sequence, JSON escape or colour code would damage what is left. */
function coverWholeCharacters(view: View, hit: Hit): void {
  for (let back = 1; back <= 3 && isUtf8Continuation(view.at(hit.start)); back++) {
    if (view.at(hit.start - back) >= 0xc2) hit.start -= back;
  }
  if (view.at(hit.end - 1) >= 0x80) {
    for (let count = 0; count < 3 && isUtf8Continuation(view.at(hit.end)); count++) hit.end++;
  }
  // Once decoded, the quote that closes a JSON string can pass for the end of a quoted value.
  if (hit.isShape && hit.layers[0] === ESCAPED && view.at(hit.end - 1) === QUOTE && !opensJsonEscape(view, hit.end - 2))
    hit.end--;
  for (let at = hit.start - 1; at >= hit.start - LONGEST_ESCAPE; at--) {
    if (view.at(at) !== ESCAPE && !opensJsonEscape(view, at)) continue;
    const end = escapeEnd(view, at);
    if (end <= hit.start) return;
    hit.start = at;
    hit.end = Math.max(hit.end, end);
    return;
  }
}

function opensJsonEscape(view: View, at: number): boolean {
  let count = 0;
  while (count < 64 && view.at(at - count) === BACKSLASH) count++;
  return count % 2 === 1 && '"\\/bfnrtu'.includes(String.fromCharCode(view.at(at + 1)));
}

/** A bare marker is not JSON. The value of a key becomes a string, and an item of an array, which may be inside a string, 0. */
function fitIntoJson(view: View, mask: Mask, floor: number, ceiling: number): void {
  if (mask.end - mask.start > 400 || !JSON_LITERAL.test(view.string.slice(mask.start, mask.end))) return;
  const before = view.string.slice(Math.max(0, mask.start - 200), mask.start);
  const trailingDigits = BEFORE_NEXT_JSON_VALUE.exec(view.string.slice(mask.end, mask.end + 80))?.[1];
  const afterKey = AFTER_JSON_KEY.exec(before);
  const leadingDigits = afterKey?.[2] ?? INSIDE_JSON_ARRAY.exec(before)?.[1];
  if (leadingDigits === undefined || trailingDigits === undefined) return;
  const followsMaskInNumber = mask.start - leadingDigits.length < floor;
  mask.start = Math.max(floor, mask.start - leadingDigits.length);
  mask.end = Math.min(ceiling, mask.end + trailingDigits.length);
  const quote = afterKey && quoteAfter(afterKey[1] as string);
  if (followsMaskInNumber) mask.replacement = "";
  else mask.replacement = quote ? `${quote}${MARKER}${quote}` : "0";
}

/** JSON inside a string has 1, 3 or 7 backslashes before each quote. Any others are the end of the key. */
function quoteAfter({ length }: string): string {
  return `${"\\".repeat(length & ~(length + 1))}"`;
}

/** A mask in UTF-16 usually runs from one letter to another, so the same bytes suit either byte order. */
function fitIntoWideText(view: View, mask: Mask): void {
  const { start, end, hits } = mask;
  const order = hits.find(({ layers }) => layers[0]?.startsWith("utf16"))?.layers[0];
  const isWide = view.at(start + 1) === 0 && (end > start + 1 || view.at(start - 1) === 0);
  if (!order && !isWide) return;
  const zeros = !order && view.at(start + 2) === 0 && view.at(start + 3) === 0 ? "\0\0\0" : "\0";
  const letters = [...mask.replacement].join(zeros);
  if ((end - start) % 2 === 1) mask.replacement = letters;
  else mask.replacement = order === "utf16be" ? `\0${letters}` : `${letters}\0`;
}
