export const LINE_FEED = 0x0a;
export const ESCAPE = 0x1b;
export const SPACE = 0x20;
export const BACKSLASH = 0x5c;

/** A fast test of one byte against a character class. It is false for -1, which stands for "outside the text". */
export function byteClass(characterClass: RegExp): (byte: number) => boolean {
  const table = new Uint8Array(256).map((_, byte) => Number(characterClass.test(String.fromCharCode(byte))));
  return (byte) => byte >= 0 && table[byte] === 1;
}

/** Each byte's value as a digit, or -1. Several alphabets may share the values, as upper and lower case do. */
function digitValues(...alphabets: string[]): Int8Array {
  const values = new Int8Array(256).fill(-1);
  for (const alphabet of alphabets) {
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  }
  return values;
}

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const BASE64_VALUES: Int8Array = digitValues(`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`);
export const HEX_VALUES: Int8Array = digitValues("0123456789abcdef", "0123456789ABCDEF");

export const isQuote: (byte: number) => boolean = byteClass(/["']/);

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

export function isAlphanumeric(byte: number): boolean {
  return ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a) || (byte >= 0x30 && byte <= 0x39);
}

export function isBase64(byte: number): boolean {
  return byte >= 0 && BASE64_VALUES[byte] !== -1;
}

/** Printable ASCII, white space, the start of a colour code, or the zero that UTF-16 puts between letters. */
export function isText(byte: number): boolean {
  return byte >= SPACE ? byte < 0x7f : byte === 0 || byte === 9 || byte === LINE_FEED || byte === 13 || byte === ESCAPE;
}

export function isUtf8Continuation(byte: number): boolean {
  return byte >= 0x80 && byte < 0xc0;
}
