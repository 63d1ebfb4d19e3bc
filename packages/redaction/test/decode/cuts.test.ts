import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { BREAKERS, ESCAPERS, LISTERS, PACKERS } from "../support/encoders.ts";
import { expectHidden, MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "cuts");
const password = random.password(`"/&@ é`);
const WRAPS = ["line feeds", "indented CRLF", "service prefix", "timestamps", "table"];
const { "one number a line": _column, ...ROW_LISTERS } = LISTERS;

describe.each(Object.entries(BREAKERS).filter(([name]) => WRAPS.includes(name)))("%s", (_name, wrap) => {
  test.each(Object.entries({ ...ESCAPERS, ...ROW_LISTERS }))("may fall inside an item of %s", (_encoding, encode) => {
    for (let width = 37; width < 43; width++) expectHidden(password, (value) => wrap(encode(value), width), 3);
  });
});

test("both halves of an escape are masked, and the prefix between them stays", () => {
  const redactor = createRedactor({ secrets: ["pass/word"] });
  expect(redactor.text("10:00:01 web GET /?p=pass%2\n10:00:02 web Fword&n=1")).toBe(
    `10:00:01 web GET /?p=${MARKER}\n10:00:02 web ${MARKER}&n=1`,
  );
  expect(redactor.scan("pass%\n2Fword").map(({ form }) => form)).toContain("wrapped+escaped");
});

test("a quoted item is not taken for the prefix of its row", () => {
  const print = (value: string): string => `got value: [${LISTERS["python list of hex"]?.(value)}]`;
  expectHidden(random.text(60, "0123456789"), (value) => BREAKERS["line feeds"]?.(print(value), 80) ?? "");
});

test("rows that end in a percent sign or a backslash are left alone", () => {
  const text = "progress 100%\n20 files\ncurl \\\n  --silent &\namp;";
  expect(createRedactor({ secrets: [password] }).text(text)).toBe(text);
});

test("the short last row of base64 is told from the time before it", () => {
  const token = `${["gh", "p_"].join("")}${random.text(36)}`;
  const [encode, wrap] = [PACKERS.base64, BREAKERS.timestamps];
  const written = (text: string): string => `token: ${text}`;
  for (const width of [46, 50, 54]) {
    const masked = createRedactor().text(wrap?.(written(encode?.(token) ?? ""), width) ?? "");
    expect(masked).toBe(`2026-03-04T10:11:12.100Z INFO token: ${MARKER}\n2026-03-04T10:11:12.101Z INFO ${MARKER}==`);
  }
});

test("a cut escape is mended also near a list", () => {
  const text = (password: string): string => `web | 104, 101, 108, 108, 111, 33\nweb | ${password}`;
  expect(createRedactor({ secrets: ["pass/word"] }).text(text("pass%2\nweb | Fword"))).toBe(
    text(`${MARKER}\nweb | ${MARKER}`),
  );
});

test("a shape does not run on into the next line near a list", () => {
  const json = (value: string): string => `[{"a":"Cookie: b=${value} |"},\n{"b":[104, 101, 108, 108, 111]}]`;
  expect(JSON.parse(createRedactor().text(json("1")))).toEqual(JSON.parse(json("1").replace("b=1", MARKER)));
});
