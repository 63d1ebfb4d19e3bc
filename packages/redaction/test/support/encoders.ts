import { inspect } from "node:util";
import { cut } from "./random.ts";

export type Encoder = (text: string) => string;

const hex = (number: number, width = 2): string => number.toString(16).padStart(width, "0");
const octal = (number: number, width: number): string => number.toString(8).padStart(width, "0");
const eachByte = (text: string, write: (byte: number) => string, separator = ""): string =>
  Array.from(Buffer.from(text), (byte) => write(byte)).join(separator);
const codePoint = (letter: string): number => letter.codePointAt(0) ?? 0;
const unicodeEscapes = (text: string): string => text.replace(/[\s\S]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
const json: Encoder = (text) => JSON.stringify(text).slice(1, -1);
const bytesLiteral = (text: string, write: (byte: number) => string): string =>
  eachByte(text.replace(/[\\']/g, "\\$&"), (byte) => (byte < 0x7f ? String.fromCharCode(byte) : write(byte)));
const XML: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };
const HTML: Record<string, string> = { ...XML, é: "&eacute;", "/": "&sol;", "@": "&commat;", "€": "&euro;" };

export const ESCAPERS: Record<string, Encoder> = {
  percent: encodeURIComponent,
  "percent, lower case": (text) => encodeURIComponent(text).replace(/%../g, (code) => code.toLowerCase()),
  "percent, every byte": (text) => eachByte(text, (byte) => `%${hex(byte)}`),
  form: (text) => new URLSearchParams({ v: text }).toString().slice(2),
  json,
  "json, ASCII only": (text) =>
    json(text)
      .replace(/[^ -~]|[<>&']/g, unicodeEscapes)
      .replaceAll("/", "\\/"),
  "json, every character": unicodeEscapes,
  xml: (text) => text.replace(/[&<>"']/g, (mark) => XML[mark] ?? mark),
  "html names": (text) => text.replace(/./gu, (mark) => HTML[mark] ?? mark),
  "xml, decimal": (text) => text.replace(/./gu, (letter) => `&#${codePoint(letter)};`),
  "xml, hex": (text) => text.replace(/\W/gu, (letter) => `&#x${hex(codePoint(letter)).toUpperCase()};`),
  "python bytes": (text) => bytesLiteral(text, (byte) => `\\x${hex(byte)}`),
  "c octal": (text) => bytesLiteral(text, (byte) => `\\${byte.toString(8)}`),
  rust: (text) => json(text).replace(/[^ -~]/gu, (letter) => `\\u{${hex(codePoint(letter))}}`),
  "python ascii": (text) =>
    json(text).replace(/[^ -~]/gu, (letter) => {
      const point = codePoint(letter);
      return point < 0x100 ? `\\x${hex(point)}` : point < 0x10000 ? `\\u${hex(point, 4)}` : `\\U${hex(point, 8)}`;
    }),
  "printf %q": (text) => text.replace(/[^\w\u0080-\uffff]/g, "\\$&"),
};

export const QUOTERS: Record<string, Encoder> = {
  sql: (text) => text.replaceAll("'", "''"),
  csv: (text) => text.replaceAll('"', '""'),
  "bash -x": (text) => text.replaceAll("'", "'\\''"),
  shlex: (text) => text.replaceAll("'", `'"'"'`),
  powershell: (text) => text.replace(/["$`]/g, "`$&"),
  node: (text) => inspect(text, { breakLength: Number.POSITIVE_INFINITY }).slice(1, -1),
};

export const PACKERS: Record<string, Encoder> = {
  base64: (text) => Buffer.from(text).toString("base64"),
  base64url: (text) => Buffer.from(text).toString("base64url"),
  "base64 of UTF-16": (text) => Buffer.from(text, "utf16le").toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  "hex, upper case": (text) => Buffer.from(text).toString("hex").toUpperCase(),
};

export const LISTERS: Record<string, Encoder> = {
  "spaced hex": (text) => eachByte(text, hex, " "),
  "hex with colons": (text) => eachByte(text, hex, ":"),
  "hex with dashes": (text) => eachByte(text, hex, "-").toUpperCase(),
  "0x list": (text) => eachByte(text, (byte) => `0x${hex(byte)}`, ", "),
  "json array": (text) => eachByte(text, String, ","),
  "go slice": (text) => eachByte(text, String, " "),
  "java array": (text) => eachByte(text, (byte) => String((byte << 24) >> 24), ", "),
  "one number a line": (text) => eachByte(text, String, ",\n      "),
  "json of a Uint8Array": (text) => JSON.stringify(new Uint8Array(Buffer.from(text))),
  "python list of hex": (text) => eachByte(text, (byte) => `'0x${hex(byte)}'`, ", "),
  "array of characters": (text) => JSON.stringify([...text]),
  "od -b": (text) => eachByte(text, (byte) => octal(byte, 3), " "),
};

export const DUMPERS: Record<string, Encoder> = {
  xxd: (text) =>
    dump(text, (row, at) => `${hex(at, 8)}: ${cut(row.toString("hex"), 4).join(" ").padEnd(39)}  ${shown(row)}`),
  "hexdump -C": (text) =>
    dump(text, (row, at) => {
      const halves = cut(row.toString("hex"), 16).map((half) => cut(half, 2).join(" "));
      return `${hex(at, 8)}  ${halves.join("  ").padEnd(48)}  |${shown(row)}|`;
    }),
  hexdump: (text) =>
    dump(
      text,
      (row, at) =>
        `${hex(at, 7)} ${cut(
          Buffer.concat([row], row.length + (row.length % 2))
            .swap16()
            .toString("hex"),
          4,
        ).join(" ")}`,
    ),
  "od -c": (text) =>
    odDump(text, 1, ([byte = 0]) => (byte < 0x7f ? String.fromCharCode(byte) : octal(byte, 3)).padStart(3)),
  od: (text) => odDump(text, 2, (word) => octal(word.readUInt16LE(), 6)),
  "od -tx4": (text) => odDump(text, 4, (word) => hex(word.readUInt32LE(), 8)),
  "hexdump -x": (text) => odDump(text, 2, (word) => `   ${hex(word.readUInt16LE(), 4)}`),
  "curl --trace": (text) =>
    dump(text, (row, at) => `${hex(at, 4)}: ${cut(row.toString("hex"), 2).join(" ").padEnd(47)} ${shown(row)}`),
};

/** Ways to break a line of text, with the width of the pieces. */
export const BREAKERS: Record<string, (text: string, width: number) => string> = {
  "line feeds": (text, width) => cut(text, width).join("\n"),
  "indented CRLF": (text, width) => cut(text, width).join("\r\n    "),
  "service prefix": (text, width) =>
    cut(text, width)
      .map((row) => `api-1  | ${row}`)
      .join("\n"),
  timestamps: (text, width) =>
    cut(text, width)
      .map((row, n) => `2026-03-04T10:11:12.${100 + n}Z INFO ${row}`)
      .join("\n"),
  table: (text, width) =>
    cut(text, width)
      .map((row) => `│ name │ ${row.padEnd(width)} │ note │`)
      .join("\n"),
  "escaped line feeds": (text, width) => cut(text, width).join("\\n"),
  concatenation: (text, width) => cut(text, width).join("' +\n  '"),
  colours: (text, width) => cut(text, width).join("\x1b[38;5;208m"),
  "colours in JSON": (text, width) => cut(text, width).join("\\u001b[1m"),
};

function dump(text: string, writeRow: (row: Buffer, at: number) => string): string {
  const bytes = Buffer.from(text);
  return Array.from({ length: Math.ceil(bytes.length / 16) }, (_, n) =>
    writeRow(bytes.subarray(16 * n, 16 * n + 16), 16 * n),
  ).join("\n");
}

function odDump(text: string, size: number, writeWord: (word: Buffer) => string): string {
  return dump(text, (row, at) => {
    const words = Array.from({ length: Math.ceil(row.length / size) }, (_, n) =>
      Buffer.concat([row.subarray(size * n)], size),
    );
    return [octal(at, 7), ...words.map(writeWord)].join(" ");
  });
}

function shown(row: Buffer): string {
  return row.toString("latin1").replace(/[^ -~]/g, ".");
}
