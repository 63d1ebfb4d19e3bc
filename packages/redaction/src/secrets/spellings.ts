import type { Notation } from "../decode/notations.ts";
import { type Telltale, telltalesOf } from "../decode/telltales.ts";
import { unescapeBytes } from "../decode/unescape.ts";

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
const SHORTEST_FRAGMENT = 16;
/** Sixteen bytes fill this many base64 digits at any alignment. */
const SHORTEST_BASE64_FRAGMENT = 20;

/** Quoting that cannot be undone without knowing the secret, because nothing marks it as an escape. */
const QUOTINGS: readonly (readonly [RegExp, ...string[]])[] = [
  // SQL and YAML; the shells, as they read once their backslash is gone; Python's shlex.
  [/'/g, "''", "'''", `'"'"'`],
  [/"/g, '""'],
  [/ /g, "+"],
];
/** PowerShell, cmd, and Make or Compose. These are not combined with each other. */
const RARE_QUOTINGS: readonly (readonly [RegExp, string])[] = [
  [/["$`]/g, "`$&"],
  [/[&|<>^]/g, "^$&"],
  [/[$%]/g, "$&$&"],
];

/**
 * The spellings to look for directly. Escapes, hex, byte arrays and further layers are not listed here:
 * the search decodes them, which also covers their mixtures.
 */
export function spellingsOf(value: string, allowsFragments: boolean): Spelling[] {
  const bytes = Buffer.from(value);
  const isWord = isShort(value);
  const isAscii = bytes.length === value.length;
  const wide = Buffer.from(value, "utf16le");
  const encodable = isAscii ? [bytes] : [bytes, wide];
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
  for (const { digits, ...extra } of isWord ? [bytes, wide].map(wholeBase64) : encodable.flatMap(base64Alignments)) {
    add(Buffer.from(digits), "base64", SHORTEST_BASE64_FRAGMENT, extra);
    add(Buffer.from(digits.replaceAll("+", "-").replaceAll("/", "_")), "base64", SHORTEST_BASE64_FRAGMENT, extra);
  }

  // The search decodes hex only where it sees a stretch of ASCII, and knows UTF-16 only by its zeros.
  if (bytes.length < SHORTEST_FRAGMENT || !isAscii) {
    const hex = bytes.toString("hex");
    for (const digits of [hex, hex.toUpperCase()]) {
      add(Buffer.from(digits), "hex", 2 * SHORTEST_FRAGMENT);
      if (isWord) add(Buffer.from(`0x${digits}`), "hex", 2 * SHORTEST_FRAGMENT);
    }
  }
  if (/[\u0100-\uffff]/.test(value)) {
    add(wide, "utf16le", 2 * SHORTEST_FRAGMENT, { isWord: false });
    add(Buffer.from(wide).swap16(), "utf16be", 2 * SHORTEST_FRAGMENT, { isWord: false });
  }
  const telltales = isWord || !isAscii ? telltalesOf(value) : [];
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

function variantsOf(value: string): Buffer[] {
  if (/^[\da-f]{16,}$/i.test(value)) return [value.toLowerCase(), value.toUpperCase()].map((text) => Buffer.from(text));
  if (/^[\w.-]*$/.test(value)) return [];

  let texts = [value];
  for (const [character, ...replacements] of QUOTINGS) {
    texts = [...new Set(texts.flatMap((text) => [text, ...replacements.map((to) => text.replace(character, to))]))];
  }
  texts.push(...RARE_QUOTINGS.map(([character, to]) => value.replace(character, to)));
  texts.push(value.normalize("NFC"), value.normalize("NFD"), Buffer.from(value).toString("latin1"));

  // Its end may join what follows into an escape, which decoding the escapes before it would take away.
  const head = value.replace(/["\\]{0,8}(?:%[\da-f]?|\\)$/i, "");
  const heads = head.length >= SHORTEST_INSIDE_WORDS - 2 && /[^\w.-]/.test(head) ? [head] : [];

  const inUtf8 = [...new Set([...texts, ...heads])].map((text) => Buffer.from(text));
  const variants = [...inUtf8, ...[value, ...heads].map(narrow)];
  // A secret may itself look escaped, and the search cannot tell those escapes from an encoder's.
  const once = /[\\%&]/.test(value) ? variants.map(unescapeBytes) : [];
  return [...variants, ...once, ...once.map(unescapeBytes)];
}

/** `\xe9` and `%E9` decode to one byte, not to UTF-8. */
function narrow(text: string): Buffer {
  return Buffer.concat([...text].map((letter) => Buffer.from(letter, letter <= "\xff" ? "latin1" : "utf8")));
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
