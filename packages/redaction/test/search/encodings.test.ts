import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { DUMPERS, type Encoder, ESCAPERS, LISTERS, PACKERS, QUOTERS } from "../support/encoders.ts";
import { expectHidden, MARKER } from "../support/leaks.ts";
import { HEX, seeded } from "../support/random.ts";

const ALL = { ...ESCAPERS, ...QUOTERS, ...PACKERS, ...LISTERS };
const random = seeded(process.env.SEED ?? "encodings");
const secrets = {
  key: random.text(41),
  "hex key": random.text(32, HEX),
  "eight characters": random.text(8),
  password: random.password(`"'/ &<@+$`),
  "non-ASCII password": random.password("é€😀"),
  "password that looks escaped": `${random.password("\\%&")}\\n%41&amp;"${random.text(4)}`,
  "punctuation only": `<!"#(&)*'@/>{~}`,
  Cyrillic: random.text(14, "абвгдеж"),
};
/** Shifts the secret through every alignment, with other text on both sides. */
const surrounded = (secret: string, shift: number): string => `${"the user".slice(shift)}=(${secret}), and more`;

describe.each(Object.entries(secrets))("%s", (_kind, secret) => {
  test.each(Object.entries(ALL))("is masked as %s", (_name, encode) => {
    expectHidden(secret, (value) => `body: ${encode(value)} sent`);
    for (const shift of [0, 1, 2, 3]) expectHidden(secret, (value) => encode(surrounded(value, shift)));
  });
});

describe.each([
  ["key", secrets.key],
  ["password", random.password(`"/ &é`)],
])("a %s under two layers", (_kind, secret) => {
  test.each(Object.entries(ALL))("is masked with %s inside any other encoding", (_name, inner: Encoder) => {
    for (const [name, outer] of Object.entries(ALL)) {
      if (name in QUOTERS && inner !== ESCAPERS.json) continue;
      // A list keeps its length, which depends on the digits of the layer inside it.
      const slack = name in LISTERS ? 24 : 4;
      expectHidden(secret, (value) => `body: ${outer(`got ${inner(surrounded(value, 1))} here`)} sent`, slack);
    }
  });
});

test.each(Object.entries(DUMPERS))("masks both columns of %s wherever the rows break", (name, dump) => {
  for (const secret of [secrets.key, random.text(12)]) {
    for (let shift = 0; shift < 16; shift++) {
      const write = (value: string): string =>
        dump(`${"authenticate as user ".slice(shift)}(${value}), and wait for it`);
      expectHidden(secret, write, name === "od -c" ? 0 : 2);
    }
  }
});

describe.each([
  ["little-endian", (text: string) => Buffer.from(text, "utf16le")],
  ["big-endian", (text: string) => Buffer.from(text, "utf16le").swap16()],
])("%s UTF-16", (_order, wide) => {
  test.each(Object.entries(secrets))("stays valid around a %s", (_kind, secret) => {
    const redactor = createRedactor({ secrets: [secret] });
    expect(redactor.bytes(wide(`\ufeffusing ${secret} now\r\n`))).toEqual(wide(`\ufeffusing ${MARKER} now\r\n`));
    expect(redactor.bytes(wide(secret))).toEqual(wide(MARKER));
  });

  test("hides escapes and wraps no better than UTF-8 does", () => {
    const redactor = createRedactor({ secrets: [secrets.password, secrets.key] });
    const text = `${encodeURIComponent(secrets.password)} ${secrets.key.slice(0, 9)}\r\n${secrets.key.slice(9)}.`;
    expect(redactor.bytes(wide(text))).toEqual(wide(`${MARKER} ${MARKER}\r\n${MARKER}.`));
  });
});

test("an escaped password is masked though its end and the text after it look like one more escape", () => {
  const redactor = createRedactor({ secrets: ["r&d-team%4", "q&a-team\\"] });
  expect(redactor.text('r&amp;d-team%41 "q&amp;a-team\\"')).toBe(`${MARKER}%41 "${MARKER}\\"`);
  expect(createRedactor({ secrets: ["café-team%4"] }).text("caf\\xe9-team%41")).toBe(`${MARKER}%41`);
});

test("findings name the layers, outermost first", () => {
  const redactor = createRedactor({ secrets: { KEY: secrets.key } });
  const base64 = Buffer.from(secrets.key).toString("base64");
  const formOf = (text: string): string[] => redactor.scan(text).map(({ form }) => form);
  expect(formOf(base64)).toEqual(["base64"]);
  expect(formOf(Buffer.from(base64).toString("hex"))).toEqual(["hex+base64"]);
  expect(formOf(JSON.stringify(Buffer.from(secrets.key)))).toEqual(["decimal"]);
});

test.each(["json", "percent", "xml", "printf %q"])("masks a short password under %s and then base64 or hex", (name) => {
  const encode = ESCAPERS[name] ?? String;
  for (const secret of [`${random.text(3)}"${random.text(4)}`, `${random.text(3)}é<${random.text(4)}`]) {
    for (const pack of [PACKERS.base64, PACKERS.hex]) {
      expectHidden(secret, (value) => pack?.(encode(value)) ?? "", 2);
    }
  }
});
