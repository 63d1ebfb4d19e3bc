import type { Notation } from "../decode/notations.ts";
import { type Telltale, telltalesOf } from "../decode/telltales.ts";
import { shortFormsOf, variantsOf } from "./variants.ts";

/** One sequence of bytes that gives a secret away. */
export interface Spelling {
  bytes: Buffer;
  form: string;
  /** How many of its bytes make a match. */
  least: number;
  /** It counts only as a whole word. */
  isWord: boolean;
  /** The base64 digit on that side holds a few bits of the secret. */
  sharedEdges?: { before: boolean; after: boolean } | undefined;
  /** It is not masked itself, but has the list around it decoded. */
  notation?: Notation | undefined;
}

export const SHORTEST_SECRET = 4;
const SHORTEST_INSIDE_WORDS = 8;
const SHORTEST_IN_HALVES = 14;
const SHORTEST_FRAGMENT = 16;
/** Sixteen bytes fill this many base64 digits at any alignment. */
const SHORTEST_BASE64_FRAGMENT = 20;
/** A wrap can leave too little of a shorter value in one row for the search to notice its encoding. */
const SHORTEST_DECODED = 32;

/**
 * The spellings to look for directly. Escapes, hex, byte arrays and further layers are not listed here:
 * the search decodes them, which also covers their mixtures.
 */
export function spellingsOf(value: string, allowsFragments: boolean): Spelling[] {
  const bytes = Buffer.from(value);
  const isWord = isShort(value);
  const isAscii = bytes.length === value.length;
  const wide = Buffer.from(value, "utf16le");
  // The search decodes hex, and base64 of UTF-16, only where it sees a stretch of ASCII.
  const isDecoded = isAscii && value.length >= SHORTEST_DECODED;
  const shortForms = shortFormsOf(value);
  const inBase64 = isDecoded ? [bytes] : [bytes, wide, ...shortForms];
  const inHex = isDecoded ? [] : [bytes, ...shortForms];
  const spellings = new Map<string, Spelling>();
  const add = (spelled: Buffer, form: string, fragment: number, extra?: Partial<Spelling>): void => {
    const key = spelled.toString("latin1");
    if (spelled.length < SHORTEST_SECRET || spellings.has(key)) return;
    const least = allowsFragments && !isWord ? Math.min(fragment, spelled.length) : spelled.length;
    spellings.set(key, {
      bytes: spelled,
      form,
      least,
      isWord: isWord || spelled.length < SHORTEST_INSIDE_WORDS,
      ...extra,
    });
  };

  add(bytes, "plain", SHORTEST_FRAGMENT);
  for (const variant of variantsOf(value)) add(variant, "escaped", SHORTEST_FRAGMENT);
  for (const { digits, ...extra } of isWord ? inBase64.map(wholeBase64) : inBase64.flatMap(base64Alignments)) {
    add(Buffer.from(digits), "base64", SHORTEST_BASE64_FRAGMENT, extra);
    add(Buffer.from(digits.replaceAll("+", "-").replaceAll("/", "_")), "base64", SHORTEST_BASE64_FRAGMENT, extra);
  }
  for (const hex of inHex.map((form) => form.toString("hex"))) {
    for (const digits of [hex, hex.toUpperCase()]) {
      add(Buffer.from(digits), "hex", 2 * SHORTEST_FRAGMENT);
      if (isWord) add(Buffer.from(`0x${digits}`), "hex", 2 * SHORTEST_FRAGMENT);
    }
  }
  // The search knows UTF-16 only by its zeros.
  if (/[\u0100-\uffff]/.test(value)) {
    add(wide, "utf16le", 2 * SHORTEST_FRAGMENT, { isWord: false });
    add(Buffer.from(wide).swap16(), "utf16be", 2 * SHORTEST_FRAGMENT, { isWord: false });
  }
  const telltales = tellingParts(value, isAscii).flatMap(telltalesOf);
  return [...spellings.values(), ...telltales.map(spellTelltale)];
}

export function spellTelltale({ text, notation }: Telltale): Spelling {
  const bytes = Buffer.from(text);
  return { bytes, form: notation.form, least: bytes.length, isWord: false, notation };
}

export function characterCount(value: string): number {
  return value.length > 2 * SHORTEST_INSIDE_WORDS ? value.length : [...value].length;
}

function isShort(value: string): boolean {
  return characterCount(value) < SHORTEST_INSIDE_WORDS;
}

/** A list of a long ASCII value stands out by itself. Where a wrap halves a short one, one end keeps four whole items. */
function tellingParts(value: string, isAscii: boolean): string[] {
  if (isShort(value)) return [value];
  if (characterCount(value) < SHORTEST_IN_HALVES) return [value, [...value].slice(-4).join("")];
  return isAscii ? [] : [value];
}

function wholeBase64(bytes: Buffer): { digits: string } {
  return { digits: bytes.toString("base64").replace(/=+$/, "") };
}

/** The digits that depend on the secret alone, when 0, 1 or 2 other bytes of its group come before it. */
function base64Alignments(bytes: Buffer): ({ digits: string } & Partial<Spelling>)[] {
  return [0, 1, 2].map((shift) => {
    const shifted = Buffer.concat([Buffer.alloc(shift), bytes]);
    const digits = shifted.toString("base64").slice(Math.ceil((shift * 4) / 3), Math.floor((shifted.length * 4) / 3));
    return { digits, sharedEdges: { before: shift > 0, after: shifted.length % 3 > 0 } };
  });
}
