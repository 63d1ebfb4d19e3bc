import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { DUMPERS, LISTERS, PACKERS } from "../support/encoders.ts";
import { expectHidden } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "lists");

describe.each([4, 5, 7])("a value of %i characters", (length) => {
  const value = random.text(length);

  test.each(Object.entries({ ...LISTERS, ...DUMPERS, ...PACKERS }))("is masked alone in %s", (_name, encode) => {
    for (const indent of ["", " ", "  ", "   "]) expectHidden(value, (text) => indent + encode(text), 2);
  });

  test.each(Object.entries(LISTERS))("is left inside a longer word in %s", (_name, encode) => {
    expect(createRedactor({ secrets: [value] }).scan(encode(`un${value}ed`))).toEqual([]);
  });
});

test.each(["api-1  | ", "2026-03-04T10:11:12.100Z INFO "])("an indented Buffer is masked behind %j", (prefix) => {
  const print = (text: string): string => JSON.stringify(Buffer.from(text), null, 2).replace(/^/gm, prefix);
  for (const value of [random.text(40), random.password("/é"), random.text(4)]) expectHidden(value, print);
});

test("a list that a colour code cuts into short halves is masked", () => {
  expectHidden(random.text(9), (value) => LISTERS["0x list"]?.(value).replace(/(?<=^.{26})/, "\x1b[1m") ?? "");
});
