import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { DUMPERS, LISTERS, PACKERS } from "../support/encoders.ts";
import { expectHidden } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "lists");

describe.each([4, 5, 7])("a value of %i characters", (length) => {
  const value = random.text(length);

  test.each(Object.entries({ ...LISTERS, ...DUMPERS, ...PACKERS }))("is masked alone in %s", (_name, encode) => {
    for (const indent of [" ", "  ", "   ", "    "]) expectHidden(value, (text) => indent + encode(text), 2);
  });

  test.each(Object.entries(LISTERS))("is left inside a longer word in %s", (_name, encode) => {
    expect(createRedactor({ secrets: [value] }).scan(encode(`un${value}ed`))).toEqual([]);
  });
});

const COLUMNS: Record<string, (text: string) => string> = {
  Buffer: (text) => JSON.stringify(Buffer.from(text), null, 2),
  "Buffer with tabs": (text) => JSON.stringify(Buffer.from(text), null, "\t"),
  Uint8Array: (text) => JSON.stringify(new Uint8Array(Buffer.from(text)), null, 2),
  characters: (text) => JSON.stringify([...text], null, 2),
  "Rust's hex": (text) => `[\n${Array.from(Buffer.from(text), (byte) => `    0x${byte.toString(16)},\n`).join("")}]`,
};
const LOGGERS: Record<string, (line: string) => string> = {
  "a service's name": (line) => `api-1  | ${line}`,
  "a time": (line) => `2026-03-04T10:11:12.100Z INFO ${line}`,
  "JSON around each line": (line) => JSON.stringify({ log: `${line}\n`, stream: "stdout" }),
};

describe.each(Object.entries(COLUMNS))("one item a line, as in an indented %s,", (_name, print) => {
  test.each(Object.entries(LOGGERS))("is masked with %s", (_logger, log) => {
    for (const secret of [random.text(40), random.password("/é"), random.text(4)]) {
      expectHidden(secret, (value) => print(value).split("\n").map(log).join("\n"));
    }
  });
});

test("Node's own ways to print bytes are masked", () => {
  for (const secret of [random.text(7), random.text(40)]) {
    expectHidden(secret, (value) => inspect(new Uint8Array(Buffer.from(value))).replace(/ +/g, " "));
    expectHidden(secret, (value) => inspect({ ...Buffer.from(value) }));
  }
});

test("Java's array of characters is masked, though it quotes no comma", () => {
  expectHidden(random.password(`", '`), (value) => `[${[...value].join(", ")}]`);
});

test("a password that is never ASCII for long is masked in od -c", () => {
  expectHidden(random.password("ä€ß😀"), (value) => DUMPERS["od -c"]?.(value) ?? "");
});

test("code points are masked", () => {
  expectHidden(random.password("é€😀"), (value) =>
    JSON.stringify(Array.from(value, (letter) => letter.codePointAt(0))),
  );
});

test("an array of digits that spell a secret keeps its length", () => {
  const masked = createRedactor({ secrets: ["12345678"] }).text('{"ids": [1, 2, 3, 4, 5, 6, 7, 8, 9]}');
  expect(JSON.parse(masked)).toEqual({ ids: [0, 0, 0, 0, 0, 0, 0, 0, 9] });
});

test("a list that a colour code cuts into short halves is masked", () => {
  expectHidden(random.text(9), (value) => LISTERS["0x list"]?.(value).replace(/(?<=^.{26})/, "\x1b[1m") ?? "");
});
