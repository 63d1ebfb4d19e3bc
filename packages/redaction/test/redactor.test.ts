import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";
import { createRedactor } from "../src/index.ts";
import { MARKER } from "./support/leaks.ts";
import { seeded } from "./support/random.ts";

const random = seeded("redactor");
const key = random.text(40);
const redactor = createRedactor({ secrets: { KEY: key } });

test("a finding has a label, a form and a position in what was scanned", () => {
  expect(redactor.scan(`é😀 ${key}`)).toEqual([{ label: "KEY", form: "plain", start: 4, end: 44 }]);
  expect(redactor.scan(Buffer.from(`é😀 ${key}`))).toEqual([{ label: "KEY", form: "plain", start: 7, end: 47 }]);
});

test("a registered secret is not reported again as a shape", () => {
  expect(redactor.scan(`Authorization: Bearer ${key}`)).toMatchObject([{ label: "KEY", form: "plain" }]);
  expect(redactor.scan(`Authorization: Bearer ${random.text(40)}`)).toMatchObject([
    { label: "authorization", form: "shape" },
  ]);
});

test("assertClean names the input and the secret, and quotes neither", () => {
  expect(() => redactor.assertClean("fine", "notes")).not.toThrow();
  expect(() => redactor.assertClean(key, `${key}.txt`)).toThrow(
    expect.objectContaining({
      code: "secret_found",
      message: expect.stringContaining(`${MARKER}.txt holds a secret: KEY`),
    }),
  );
});

test("input of the wrong type is refused, not passed on", () => {
  for (const method of [redactor.text, redactor.bytes, redactor.scan]) {
    expect(() => method({ key } as never)).toThrow(expect.objectContaining({ code: "invalid_input" }));
  }
});

test("random bytes come back as they were", () => {
  const noise = random.bytes(3_000_000);
  expect(redactor.bytes(noise).equals(noise)).toBe(true);
});

test("large input is masked at every offset, across its windows", () => {
  const line = (secret: string): string => `at %20 ${secret.slice(0, 9)}\n | ${secret.slice(9)} and more text\n`;
  const masked = `at %20 ${MARKER}\n | ${MARKER} and more text\n`;
  expect(redactor.text(line(key).repeat(30_000)) === masked.repeat(30_000)).toBe(true);
});

test("redactors of very different sizes do not disturb each other", () => {
  const many = Array.from({ length: 500 }, () => random.text(40));
  const large = createRedactor({ secrets: many });
  const filler = " ".repeat(5_000_000);
  for (const secret of many.slice(0, 3)) {
    expect(large.text(`${secret} ${key}`)).toBe(`${MARKER} ${key}`);
    expect(redactor.text(`${filler}${secret} ${key}`).trim()).toBe(`${secret} ${MARKER}`);
  }
});

test("a token longer than a window is masked whole", () => {
  expect(redactor.text(`Authorization: Bearer ${random.text(1000).repeat(1500)} end`)).toBe(
    `Authorization: Bearer ${MARKER} end`,
  );
});

test("the README's examples run", async () => {
  const [basics = "", logger = ""] = await runReadmeExamples(`${import.meta.dirname}/..`);
  expect(basics).toContain(`GET /login?p=${MARKER}\n`);
  expect(basics).toContain("form: 'base64'");
  expect(JSON.parse(logger)).toMatchObject({
    msg: `retrying with ${MARKER}`,
    tenant: MARKER,
    headers: { "x-api-key": MARKER },
    err: { message: `refused ${MARKER}` },
  });
  expect(logger).not.toContain("horse");
});
