import { expect } from "vitest";
import { createRedactor } from "../../src/index.ts";

export const MARKER = "[REDACTED]";
const HEAD = "2026-03-04T10:11:12.000Z INFO started\n";
const TAIL = "\n2026-03-04T10:11:13.000Z INFO finished\n";

/**
 * Writes two secrets of the same build in the same way, and masks each. If the outputs are the same, they tell nothing
 * about the secret. `slack` characters may differ, for encodings in which a character is shared with a neighbour.
 */
export function expectHidden(secret: string, write: (secret: string) => string, slack = 0): void {
  const [output = "", twinOutput = ""] = [secret, twinOf(secret)].map((value) => {
    const redactor = createRedactor({ secrets: [value] });
    const masked = redactor.text(HEAD + write(value) + TAIL);
    expect(masked.startsWith(HEAD) && masked.endsWith(TAIL), masked).toBe(true);
    expect(redactor.scan(masked), masked).toEqual([]);
    return masked;
  });
  if (differingLength(output, twinOutput) > slack) expect(output, `${secret} came out as ${output}`).toBe(twinOutput);
}

/** Every letter and digit is another one, of the same kind and with as many digits in its code. */
function twinOf(secret: string): string {
  const swaps = ["0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abc", "defghijklmnopqrstuvwxyz", "абвгдеж"];
  return secret.replace(/./gu, (letter) => {
    const kind = swaps.find((letters) => letters.includes(letter));
    return kind ? kind.charAt((kind.indexOf(letter) + 1) % kind.length) : letter;
  });
}

function differingLength(one: string, other: string): number {
  const [pieces = [], otherPieces = []] = [one, other].map((text) => text.split(MARKER));
  const differ = (a: string, b: string): number => {
    let start = 0;
    while (start < a.length && a[start] === b[start]) start++;
    let end = 0;
    while (end < a.length - start && a.at(-1 - end) === b.at(-1 - end)) end++;
    return Math.max(a.length, b.length) - start - end;
  };
  if (pieces.length !== otherPieces.length) return differ(pieces.join(""), otherPieces.join(""));
  return pieces.reduce((sum, piece, index) => sum + differ(piece, otherPieces[index] ?? ""), 0);
}
