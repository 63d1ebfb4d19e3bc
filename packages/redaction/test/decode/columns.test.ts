import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { BREAKERS, LISTERS, PACKERS } from "../support/encoders.ts";
import { expectHidden, MARKER } from "../support/leaks.ts";
import { cut, seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "columns");
const key = random.text(40);
const { "one number a line": _column, "array of characters": _characters, ...ROW_LISTERS } = LISTERS;
const hex = (text: string): string => Buffer.from(text).toString("hex");

describe.each(Object.entries(BREAKERS))("%s", (_name, wrap) => {
  test.each(Object.entries({ hex: PACKERS.hex, ...ROW_LISTERS }))("may make a narrow column of %s", (_form, encode) => {
    for (let width = 11; width < 37; width++) expectHidden(key, (value) => wrap(encode?.(value) ?? "", width), 2);
  });
});

test("only the column is masked", () => {
  const table = (cells: string[]): string => cells.map((cell, n) => `| ${n} | ${cell} | 200 |\n`).join("");
  const rows = cut(hex(key), 16);
  expect(createRedactor({ secrets: [key] }).text(table(rows))).toBe(table(rows.map(() => MARKER)));
});

test("a list that was wrapped at its spaces keeps its items apart", () => {
  const secret = random.text(32, "defghijklmnopqrstuvwxyz");
  const rows = (value: string): string[] => cut(value, 4).map((part) => `web | ${[...Buffer.from(part)].join(" ")}`);
  expectHidden(secret, (value) => rows(value).join("\n"));
});

test("an unregistered key is found in a narrow column of hex", () => {
  const token = `${["gh", "p_"].join("")}${random.text(36)}`;
  const rows = cut(hex(token), 16).map((row) => `web | ${row}\n`);
  expect(createRedactor().text(rows.join(""))).toBe(`web | ${MARKER}\n`.repeat(rows.length));
});

test("a table of numbers whose rows join into a short secret is left alone", () => {
  const table = "10,20,30,47\n11,21,31,41\n12,22,32,42\n";
  expect(createRedactor({ secrets: ["4711"] }).text(table)).toBe(table);
});
