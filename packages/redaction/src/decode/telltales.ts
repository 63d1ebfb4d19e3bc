import {
  CHARACTERS,
  DECIMAL,
  DECIMAL_COLUMN,
  HEX,
  HEX_COLUMN,
  HEX_WORDS,
  type Notation,
  OCTAL,
  OCTAL_WORDS,
  QUOTED_CHARACTERS,
} from "./notations.ts";

/** Text that gives away a list which is too short, or too thinly spread, to stand out by itself. */
export interface Telltale {
  text: string;
  notation: Notation;
}

const HEX_SEPARATORS = [" ", ":", "-", ", ", ",0x", ", 0x", " 0x", "', '0x"];
const PRINTABLE = Array.from({ length: 95 }, (_, index) => 0x20 + index);

/** The ends of the rows of a list with one item a line. */
const COLUMN_TELLTALES: readonly Telltale[] = PRINTABLE.flatMap((byte) => {
  const letter = String.fromCharCode(byte);
  const ends: [string, Notation][] = [[String(byte).padStart(3), DECIMAL_COLUMN]];
  if (byte < 100) ends.push([`\t${byte}`, DECIMAL_COLUMN]);
  if (/\w/.test(letter)) {
    ends.push([`x${byte.toString(16)}`, HEX_COLUMN]);
    for (const quote of `"'`) ends.push([quote + letter + quote, QUOTED_CHARACTERS]);
  }
  return ends.map(([end, notation]) => ({ text: `${end},\n`, notation }));
});

/** The sieve takes the long words of `od -tx4` for ids, which can hide a dump of one row. */
export const COMMON_TELLTALES: readonly Telltale[] = [...COLUMN_TELLTALES, { text: "0000000 ", notation: HEX_WORDS }];

/** How the first four bytes or characters of a value look in common lists. */
export function telltalesOf(value: string): Telltale[] {
  const characters = [...value.slice(0, 8)].slice(0, 4);
  const codePoints = characters.map((character) => String(character.codePointAt(0)));
  const opening = Buffer.from(characters.join("")).subarray(0, 4);
  const items = (radix: number, width: number): string[] =>
    Array.from(opening, (byte) => byte.toString(radix).padStart(width, "0"));
  const joined = (notation: Notation, list: string[], separators: string[]): Telltale[] =>
    separators.map((separator) => ({ text: list.join(separator), notation }));
  const [hex, decimal] = [items(16, 2), items(10, 1)];
  const [a, b, c, d] = hex;
  const upperHex = hex.map((item) => item.toUpperCase());
  const octalWords = [0, 2].map((at) => opening.readUInt16LE(at).toString(8).padStart(6, "0"));
  const inOd = Array.from(opening, (byte) => (byte < 0x80 ? String.fromCharCode(byte).padStart(3) : byte.toString(8)));
  return [
    ...joined(HEX, hex, HEX_SEPARATORS),
    ...joined(HEX, upperHex, HEX_SEPARATORS),
    { text: `${a}${b} ${c}${d}`, notation: HEX },
    ...joined(HEX_WORDS, [`${b}${a}`, `${d}${c}`], [" ", "    "]),
    { text: ` ${d}${c}${b}${a}`, notation: HEX_WORDS },
    ...joined(DECIMAL, decimal, [" ", ",", ", "]),
    ...joined(DECIMAL, codePoints, [" ", ",", ", "]),
    { text: `${decimal[0]},"1":${decimal[1]},`, notation: DECIMAL },
    ...joined(OCTAL, items(8, 3), [" "]),
    ...joined(OCTAL_WORDS, octalWords, [" "]),
    ...joined(CHARACTERS, characters, [", "]),
    { text: inOd.join(" ").trimStart(), notation: CHARACTERS },
    ...joined(QUOTED_CHARACTERS, characters, ["', '", '","', '", "']),
  ];
}
