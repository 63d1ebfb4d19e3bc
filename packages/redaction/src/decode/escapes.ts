import { BACKSLASH, ESCAPE, HEX_VALUES, isAlphanumeric, LINE_FEED, SPACE } from "../chars.ts";
import { entityCodePoint } from "./entities.ts";
import type { View } from "./view.ts";

const TAB = 0x09;
const PERCENT = 0x25;
const AMPERSAND = 0x26;
const SEMICOLON = 0x3b;
const LETTER_U = 0x75;
const LETTER_X = 0x78;
const LOWER_CASE = 0x20;
const LONGEST_CONTROL_SEQUENCE = 256;
const CONTROL_LETTERS = new Uint8Array(256);
for (const [letter, byte] of Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: ESCAPE, E: ESCAPE })) {
  CONTROL_LETTERS[letter.charCodeAt(0)] = byte;
}

export const ESCAPE_STARTS: readonly number[] = [BACKSLASH, PERCENT, AMPERSAND, ESCAPE, 0];

const NOTHING = 0;
const BYTE = 1;
const CHARACTER = 2;
/** What the last escape that was read stands for. It is shared, as there can be millions of escapes. */
const meaning = { kind: NOTHING, value: 0 };

/** Where the escape or colour code at a position ends, or 0 when there is none. */
export function escapeEnd(view: View, at: number): number {
  switch (view.at(at)) {
    case BACKSLASH:
      return readBackslash(view, at);
    case PERCENT:
      return view.at(at + 1) === LETTER_U ? readUtf16(view, at) : readFixed(view, at + 1, 2, BYTE);
    case AMPERSAND:
      return readEntity(view, at);
    case ESCAPE:
      return readControlSequence(view, at);
    case 0:
      return isWideZero(view, at) ? means(NOTHING, 0, at + 1) : 0;
    default:
      return 0;
  }
}

/** What the last escape that was read stands for, as one number for `putMeaning`. */
export function lastMeaning(): number {
  return (meaning.value << 2) | meaning.kind;
}

export function isLetterOrDigit(packed: number): boolean {
  return isAlphanumeric(packed >> 2);
}

export function putMeaning(packed: number, target: View, start: number, end: number): void {
  const kind = packed & 3;
  const value = packed >> 2;
  if (kind === NOTHING) return;
  if (kind === BYTE || value < 0x80) target.put(value, start, end);
  else putUtf8(value, target, start, end);
}

/** A buffer for each character would make escaped Chinese or Russian three times slower. */
export function putUtf8(codePoint: number, target: View, start: number, end: number): void {
  const trailing = 1 + Number(codePoint >= 0x800) + Number(codePoint >= 0x10000);
  target.put(((0xff80 >> trailing) & 0xff) | (codePoint >> (6 * trailing)), start, end);
  for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6)
    target.put(0x80 | ((codePoint >> shift) & 0x3f), start, end);
}

function means(kind: number, value: number, end: number): number {
  meaning.kind = kind;
  meaning.value = value;
  return value <= 0x10ffff ? end : 0;
}

function readBackslash(view: View, at: number): number {
  const next = view.at(at + 1);
  if (next >= TAB && next !== ESCAPE && !isAlphanumeric(next)) return means(BYTE, next, at + 2);
  if ((next | LOWER_CASE) === LETTER_U || (next | LOWER_CASE) === LETTER_X) {
    if (view.at(at + 2) === 0x7b) return readUntil(view, at + 3, 16, 0x7d);
    if ((next | LOWER_CASE) === LETTER_X) return readFixed(view, at + 2, 2, BYTE);
    return (next !== LETTER_U && readFixed(view, at + 2, 8, CHARACTER)) || readUtf16(view, at);
  }
  const control = CONTROL_LETTERS[next & 0xff] as number;
  if (control > 0) return means(BYTE, control, at + 2);
  const octalEnd = readDigits(view, at + 1, 3, 8);
  return octalEnd > at + 1 && meaning.value < 0x100 ? means(BYTE, meaning.value, octalEnd) : 0;
}

/** `\u00e9` or `%u00e9`, and the second half of a surrogate pair with it. */
function readUtf16(view: View, at: number): number {
  const end = readFixed(view, at + 2, 4, CHARACTER);
  const high = meaning.value;
  if (end === 0 || high < 0xd800 || high > 0xdfff) return end;
  const introducer = view.at(at);
  // Escaped twice, the halves are further apart. The outer layer goes first then.
  if (high > 0xdbff || view.at(end) !== introducer) return 0;
  const pairEnd = readFixed(view, end + 2, 4, CHARACTER);
  const low = meaning.value - 0xdc00;
  return pairEnd > 0 && low >= 0 && low < 0x400
    ? means(CHARACTER, 0x10000 + ((high - 0xd800) << 10) + low, pairEnd)
    : 0;
}

function readEntity(view: View, at: number): number {
  if (view.at(at + 1) === 0x23) {
    const isHex = (view.at(at + 2) | LOWER_CASE) === LETTER_X;
    return isHex ? readUntil(view, at + 3, 16, SEMICOLON) : readUntil(view, at + 2, 10, SEMICOLON);
  }
  let end = at + 1;
  while (end < at + 8 && isAlphanumeric(view.at(end))) end++;
  if (view.at(end) !== SEMICOLON) return 0;
  const codePoint = entityCodePoint(view.string.slice(at + 1, end));
  return codePoint === undefined ? 0 : means(CHARACTER, codePoint, end + 1);
}

/** Colours and cursor moves (`ESC [`), links and titles (`ESC ]`), and the short sequences. */
function readControlSequence(view: View, at: number): number {
  const kind = view.at(at + 1);
  const limit = Math.min(at + LONGEST_CONTROL_SEQUENCE, view.length);
  let end = at + 2;
  if (kind === 0x5b) {
    const { bytes } = view;
    while (end < limit && (bytes[end] as number) > SPACE && (bytes[end] as number) < 0x40) end++;
    return view.at(end) >= 0x40 && view.at(end) < 0x7f ? means(NOTHING, 0, end + 1) : 0;
  }
  if (kind === 0x5d) {
    while (end < limit && view.at(end) >= SPACE) end++;
    if (view.at(end) === ESCAPE) return means(NOTHING, 0, end);
    return view.at(end) === 7 ? means(NOTHING, 0, end + 1) : 0;
  }
  if (kind === 0x28 && view.at(end) > LINE_FEED) return means(NOTHING, 0, end + 1);
  return kind === BACKSLASH || kind === 0x37 || kind === 0x38 ? means(NOTHING, 0, end) : 0;
}

/** The zero half of a UTF-16 unit, in either byte order, as opposed to a separator or a zeroed block. */
function isWideZero(view: View, at: number): boolean {
  return (view.at(at - 1) > 0 || view.at(at + 1) > 0) && (view.at(at - 2) === 0 || view.at(at + 2) === 0);
}

function readFixed(view: View, at: number, count: number, kind: number): number {
  const end = readDigits(view, at, count, 16);
  return end === at + count ? means(kind, meaning.value, end) : 0;
}

function readUntil(view: View, at: number, radix: number, terminator: number): number {
  const end = readDigits(view, at, 8, radix);
  return end > at && view.at(end) === terminator ? means(CHARACTER, meaning.value, end + 1) : 0;
}

/** Leaves the number in `meaning.value`, and returns where its digits end. */
function readDigits(view: View, at: number, most: number, radix: number): number {
  const limit = Math.min(at + most, view.length);
  let value = 0;
  let end = at;
  for (; end < limit; end++) {
    const digit = HEX_VALUES[view.bytes[end] as number] as number;
    if (digit < 0 || digit >= radix) break;
    value = Math.min(value * radix + digit, 0x110000);
  }
  meaning.value = value;
  return end;
}
