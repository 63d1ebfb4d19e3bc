import { createHash } from "node:crypto";

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const HEX = "0123456789abcdef";

export interface Random {
  bytes(length: number): Buffer;
  text(length: number, alphabet?: string): string;
  /** The marks, with a few letters and digits around each. */
  password(marks: string): string;
}

/** The same seed gives the same values, so a failure can be repeated. */
export function seeded(seed: string | number): Random {
  let calls = 0;
  const bytes = (length: number): Buffer =>
    createHash("shake256", { outputLength: length }).update(`${seed}/${calls++}`).digest();
  const text = (length: number, alphabet = ALPHANUMERIC): string => {
    const letters = [...alphabet];
    return Array.from(bytes(length), (byte) => letters[byte % letters.length]).join("");
  };
  return { bytes, text, password: (marks) => text(3) + [...marks].map((mark) => mark + text(3)).join("") };
}

export function cut(text: string, width: number): string[] {
  return text.match(new RegExp(`.{1,${width}}`, "gsu")) ?? [];
}

export function privateKeyPem(random: Random, size = 640): string[] {
  const fence = (word: string): string => `-----${word} ${["PRIVATE", "KEY"].join(" ")}-----`;
  return [fence("BEGIN"), ...cut(random.bytes(size).toString("base64"), 64), fence("END")];
}
