import { unescapeBytes } from "../decode/unescape.ts";

const SHORTEST_HEAD = 6;
/** In bytes of ASCII. Other characters interrupt what the search takes for text. */
const LONGEST_UNNOTICED = 13;
const XML_REFERENCES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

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

/** The value as it reads where the search cannot undo what was done to it. */
export function variantsOf(value: string): Buffer[] {
  if (/^[\da-f]{16,}$/i.test(value)) return [value.toLowerCase(), value.toUpperCase()].map((text) => Buffer.from(text));
  if (/^[\w.-]*$/.test(value)) return [];

  const texts = quotedFormsOf(value);
  texts.push(value.normalize("NFC"), value.normalize("NFD"), Buffer.from(value).toString("latin1"));

  // Its end may join what follows into an escape, which decoding the escapes before it would take away.
  const head = value.replace(/["\\]{0,8}(?:%[\da-f]?|\\)$/i, "");
  const heads = head.length >= SHORTEST_HEAD && /[^\w.-]/.test(head) ? [head] : [];

  const inUtf8 = [...new Set([...texts, ...heads])].map((text) => Buffer.from(text));
  const variants = [...inUtf8, ...[value, ...heads].map(narrow)];
  // A secret may itself look escaped, and the search cannot tell those escapes from an encoder's.
  const once = /[\\%&]/.test(value) ? variants.map(unescapeBytes) : [];
  return [...variants, ...once, ...once.map(unescapeBytes)];
}

/** The value under one common layer, where that leaves it too short for the search to notice base64 or hex around it. */
export function shortFormsOf(value: string): Buffer[] {
  const bytes = Buffer.from(value);
  const longest = bytes.length === value.length ? LONGEST_UNNOTICED : 2 * LONGEST_UNNOTICED;
  if (bytes.length > longest) return [];
  const json = JSON.stringify(value).slice(1, -1);
  const escaped = [
    json,
    json.replaceAll("/", "\\/"),
    encodeURIComponent(value.toWellFormed()),
    new URLSearchParams({ v: value }).toString().slice(2),
    value.replace(/[&<>"]/g, (mark) => XML_REFERENCES[mark] ?? mark),
    value.replace(/[\\']/g, "\\$&"),
    value.replace(/[^\w\u0080-\uffff]/g, "\\$&"),
  ];
  const packed = [bytes.toString("base64").replace(/=+$/, ""), bytes.toString("hex")];
  const forms = new Set([...escaped, ...quotedFormsOf(value), ...packed]);
  forms.delete(value);
  return Array.from(forms, (form) => Buffer.from(form)).filter(({ length }) => length <= longest);
}

function quotedFormsOf(value: string): string[] {
  let texts = [value];
  for (const [character, ...replacements] of QUOTINGS) {
    texts = [...new Set(texts.flatMap((text) => [text, ...replacements.map((to) => text.replace(character, to))]))];
  }
  return [...texts, ...RARE_QUOTINGS.map(([character, to]) => value.replace(character, to))];
}

/** `\xe9` and `%E9` decode to one byte, not to UTF-8. */
function narrow(text: string): Buffer {
  return Buffer.concat([...text].map((letter) => Buffer.from(letter, letter <= "\xff" ? "latin1" : "utf8")));
}
