import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { BREAKERS, ESCAPERS, PACKERS } from "../support/encoders.ts";
import { expectHidden, MARKER } from "../support/leaks.ts";
import { cut, seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "interruptions");
const key = random.text(52);
const redactor = createRedactor({ secrets: [key] });

describe.each(Object.entries(BREAKERS))("%s", (_name, breakUp) => {
  test("hide no key, at any width", () => {
    for (let width = 7; width < key.length; width++) expectHidden(key, (value) => breakUp(value, width));
  });

  test("hide no short password, wherever it breaks", () => {
    const password = random.text(10);
    for (let shift = 0; shift < 10; shift++) {
      expectHidden(password, (value) => breakUp(`${"log in with the password".slice(shift)} ${value} now`, 25));
    }
  });

  test.each(["base64", "hex"])("hide no %s", (packer) => {
    const pack = PACKERS[packer] as (text: string) => string;
    for (const width of [20, 31, 60, 76])
      expectHidden(key, (value) => breakUp(pack(`the user:${value}, and so on`), width), 3);
  });

  test("hide no escaped password", () => {
    const encode = ESCAPERS.percent as (text: string) => string;
    expectHidden(`${random.text(14)}/${random.text(16)}@${random.text(8)}`, (value) => breakUp(encode(value), 22));
  });
});

test("a password with many spellings is followed in each of them", () => {
  const password = random.password(`"'\\& é`);
  const write = (value: string, width: number): string =>
    BREAKERS.timestamps?.(ESCAPERS["python ascii"]?.(value) ?? "", width) ?? "";
  for (let width = 20; width < 36; width++) expectHidden(password, (value) => write(value, width), 2);
});

test("base64 that is wrapped just after a closing brace hides nothing in the next row", () => {
  const firstRow = `{"note":"${"all is well ".repeat(4).slice(0, 46)}"}`;
  const wrap = (value: string): string => cut(btoa(`${firstRow}${btoa(value)} and so on`), 76).join("\n");
  expect(firstRow).toHaveLength(57);
  expectHidden(key, wrap, 6);
});

test("a colour code may follow every character", () => {
  expect(redactor.text(`got ${[...key].join("\x1b[1;31m")}\x1b[0m`)).toBe(`got ${MARKER}\x1b[0m`);
});

test("borders, prefixes and markup stay", () => {
  const [first, second] = cut(key, 30);
  const around = (a = "", b = ""): string[] => [
    `│ ID │ ${a} │ one │\n│    │ ${b} │ two │`,
    `^[[31m${a}^[[0m${b}`,
    `[web] ${a}\n[web] ${b}`,
    `<td><b>${a}</b><wbr>${b}</td>`,
  ];
  expect(around(first, second).map(redactor.text)).toEqual(around(MARKER, MARKER));
});

test("follows a secret through streamed events", () => {
  const events = (pieces: string[]): string =>
    pieces.map((text) => `event: delta\ndata: ${JSON.stringify({ text, index: 0 })}\n\n`).join("");
  const pieces = cut(key, 8);
  expect(redactor.text(events(pieces))).toBe(events(pieces.map(() => MARKER)));
});

test("follows a passphrase that is wrapped at a space", () => {
  const phrases = createRedactor({ secrets: ["correct horse battery staple"] });
  expect(phrases.text("use correct horse\n  battery staple now")).toBe(`use ${MARKER}\n  ${MARKER} now`);
  expect(phrases.text("the correct horse ate a battery staple")).not.toContain(MARKER);
});

test("masks any 16 bytes of a secret, and no fewer", () => {
  for (let start = 0; start + 16 <= key.length; start++) {
    expect(redactor.text(`'…${key.slice(start, start + 16)}…'`)).toBe(`'…${MARKER}…'`);
    expect(redactor.scan(`'…${key.slice(start, start + 15)}…'`)).toEqual([]);
    for (const pack of Object.values(PACKERS))
      expect(redactor.text(pack(key.slice(start, start + 16)))).toContain(MARKER);
  }
});

test("a cut copy does not hide the whole one on the next line", () => {
  expect(redactor.text(`- ${key.slice(0, 20)}...\n+ ${key}`)).toBe(`- ${MARKER}...\n+ ${MARKER}`);
});

test("overlapping and touching secrets become one marker", () => {
  const [a, b, c] = [random.text(9), random.text(5), random.text(9)];
  const overlapping = createRedactor({ secrets: [a + b, b + c] });
  expect(overlapping.text(`(${a}${b}${c}) (${a}${b}${a}${b})`)).toBe(`(${MARKER}) (${MARKER})`);
});

test("a secret does not hide an encoded key that touches it", () => {
  const encoded = btoa(`${["gh", "p_"].join("")}${random.text(38)}`);
  expect(redactor.text(`${key}${encoded}`)).toBe(MARKER);
});

test("repetitive secrets are masked whole at every alignment", () => {
  for (const secret of ["a".repeat(8), "ab".repeat(30), `${"a".repeat(200)}XY`, `XY${"abc".repeat(40)}`]) {
    for (const lead of ["", "-", "--", "---"]) {
      expect(createRedactor({ secrets: [secret] }).text(`${lead}${secret}.`)).toBe(`${lead}${MARKER}.`);
    }
  }
});

test("thousands of secrets that share a prefix are all masked", () => {
  const secrets = Array.from({ length: 3000 }, (_, n) => (n % 2 ? `shared-prefix-${n}-x` : `pin-${10000 + n}`));
  expect(createRedactor({ secrets }).text(secrets.join(" ; "))).toBe(secrets.map(() => MARKER).join(" ; "));
});
