import { expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { MARKER } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded("neighbours");
const key = random.text(42);
const token = `${["gh", "p_"].join("")}${random.text(35)}`;
const redactor = createRedactor({ secrets: [key, "4711"] });

test.each(["hex", "base64"] as const)("a %s token on the line after an encoded secret is masked too", (encoding) => {
  const lines = [key, token].map((text) => Buffer.from(text).toString(encoding));
  expect(redactor.text(lines.join("\n"))).toBe(`${MARKER}\n${MARKER}`);
});

test.each(["", " ", "  ", "   "])("a short value is masked in both columns of a dump, indented by %j", (indent) => {
  const padding = " ".repeat(32);
  expect(redactor.text(`${indent}00000000: 3437 3131${padding}4711`)).toBe(
    `${indent}00000000: ${MARKER}${padding}${MARKER}`,
  );
});

test("a password in a URL is masked whole, though it reads as one only once the secret in it is masked", () => {
  const secret = `${random.text(6)}"/${random.text(6)}`;
  expect(createRedactor({ secrets: [secret] }).text(`https://me:${secret}$@host`)).toBe(`https://me:${MARKER}@host`);
});

test("a short value that a long one ran into is masked with it", () => {
  expect(redactor.text(`(${key}4711)`)).toBe(`(${MARKER})`);
});
