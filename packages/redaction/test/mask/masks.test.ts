import { expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const key = `n${seeded("masks").text(30)}`;
const redactor = createRedactor({ secrets: [key, "48151623", `${key}"\\`] });
const throughJson = (value: unknown, indent = 0): unknown =>
  JSON.parse(redactor.text(JSON.stringify(value, null, indent)));

test.each([0, 2])("a byte array stays an array of numbers, with an indent of %i", (indent) => {
  const zeros = Buffer.alloc(key.length);
  expect(throughJson(Buffer.from(`(${key})`), indent)).toEqual({ type: "Buffer", data: [40, ...zeros, 41] });
  expect(throughJson(new Uint8Array(Buffer.from(key)), indent)).toEqual({ ...zeros.toJSON().data });
});

test("a secret that is a JSON number leaves valid JSON", () => {
  const value = { pin: 48151623, longer: 9481516239, list: [1, 48151623], text: "a,48151623,b" };
  const masked = { pin: MARKER, longer: MARKER, list: [1, 0], text: `a,${MARKER},b` };
  expect(throughJson(value)).toEqual(masked);
  expect(JSON.parse(throughJson(JSON.stringify(value)) as string)).toEqual(masked);
});

test("a number that holds two secrets becomes one value", () => {
  const pins = createRedactor({ secrets: ["4711", "0815"] });
  expect(pins.text('{"a":-4711.0815,"b":[4711.0815]}')).toBe(`{"a":"${MARKER}","b":[0]}`);
});

test("a number stays valid JSON after a key that ends in a backslash, and deep in a long array", () => {
  expect(throughJson({ "C:\\": 48151623 })).toEqual({ "C:\\": MARKER });
  const others = Array.from({ length: 200 }, (_, index) => 1000 + index);
  expect(throughJson([...others, 48151623])).toEqual([...others, 0]);
});

test("a cookie that opens a quote does not take the one that closes its JSON string", () => {
  expect(throughJson(['Cookie: a="P'])).toEqual([`Cookie: ${MARKER}`]);
});

test("no escape is cut in two, and no closing quote is taken", () => {
  expect(throughJson(`a\n${key.slice(1)}`)).toBe(`a${MARKER}`);
  expect(throughJson([key, `${key}"\\`])).toEqual([MARKER, MARKER]);
});

test("a cut falls between characters", () => {
  const accents = createRedactor({ secrets: ["éééééééééééé"] });
  expect(accents.bytes(Buffer.from("ééééééééè")).toString()).toBe(MARKER);
});

test("text around a mask is kept to the last lone surrogate", () => {
  expect(redactor.text(`😀\ud800 ${key} \udc00é`)).toBe(`😀\ud800 ${MARKER} \udc00é`);
});

test("a colour code whose number passes for the last item of a list is not left in halves", () => {
  const list = "'0x51', '0x77', '0x45', '0x72', '0x54', '0x79', '0x55', '0x69',\x1b[38;5;208m '0x38'";
  expect(createRedactor({ secrets: ["QwErTyUi8"] }).text(list)).not.toMatch(/\];5;208m/);
});
