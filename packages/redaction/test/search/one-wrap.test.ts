import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { type Encoder, ESCAPERS, LISTERS, PACKERS } from "../support/encoders.ts";
import { expectHidden, MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "one wrap");
const FRAMES: Record<string, (row: string) => string> = {
  "a timestamp": (row) => `2026-03-04T10:11:12.100Z INFO ${row}`,
  "pytest's mark": (row) => `E       ${row}`,
  "a coloured prefix": (row) => `\x1b[36mweb  | \x1b[0m${row}`,
  "a table": (row) => `│ name │ ${row} │ note │`,
};
const ENCODERS: Record<string, Encoder | undefined> = {
  percent: ESCAPERS.percent,
  "every byte escaped": ESCAPERS["percent, every byte"],
  xml: ESCAPERS.xml,
  base64: PACKERS.base64,
  "base64 of UTF-16": PACKERS["base64 of UTF-16"],
  hex: PACKERS.hex,
  "spaced hex": LISTERS["spaced hex"],
  "json array": LISTERS["json array"],
  "0x list": LISTERS["0x list"],
};

describe.each(Object.entries(FRAMES))("in rows with %s", (_frame, frame) => {
  test.each(Object.entries(ENCODERS))("a short password in %s is hidden wherever the row ends", (_form, encode) => {
    const write = (value: string): string => `[${encode?.(value)}]`;
    for (const password of [`${random.text(3)}&${random.text(4)}`, `${random.text(7)}&${random.text(3)}`]) {
      for (let at = 2; at < write(password).length - 1; at++) {
        const rows = (text: string): string[] => [`it was sent ${text.slice(0, at)}`, `${text.slice(at)} twice`];
        expectHidden(password, (value) => rows(write(value)).map(frame).join("\n"), 2);
      }
    }
  });
});

test("a wrap may cut an octal escape, whose first half is an escape too", () => {
  const redactor = createRedactor({ secrets: ["café-au-lait"] });
  expect(redactor.text("caf\\30\n3\\251-au-lait")).toBe(`${MARKER}\n${MARKER}`);
});

test("a word after the last row is not taken for it", () => {
  const key = random.text(32);
  const digits = Buffer.from(key).toString("hex");
  for (const words of ["and more", "a bee"]) {
    for (let at = 54; at < 62; at++) {
      const text = `said key=${digits.slice(0, at)}\n${digits.slice(at)} ${words}`;
      expect(createRedactor({ secrets: [key] }).text(text)).toBe(`said key=${MARKER}\n${MARKER} ${words}`);
    }
  }
});

test("a last letter is not mistaken for the same letter in the prefix", () => {
  const rows = (first: string, second: string): string => `10:11:12 stdout P ${first}\n10:11:12 stdout P ${second}`;
  expect(createRedactor({ secrets: ["open-sesame-P"] }).text(rows("open-sesame-", "P"))).toBe(rows(MARKER, MARKER));
});
