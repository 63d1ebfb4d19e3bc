import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRedactor } from "../src/index.ts";
import { BREAKERS, DUMPERS, ESCAPERS, LISTERS, PACKERS, QUOTERS } from "./support/encoders.ts";
import { privateKeyPem, seeded } from "./support/random.ts";

const settings = { seed: Number(process.env.SEED ?? 5), numRuns: Number(process.env.RUNS ?? 300) };
const random = seeded("properties");
const secrets = [random.text(40), random.text(9), random.password(`"'\\& é`), "4711", "word"];
const redactor = createRedactor({ secrets });
const shapes = [
  `${["gh", "p_"].join("")}${random.text(36)}`,
  `Authorization: Bearer ${random.text(30)}`,
  `Cookie: a=${random.text(12)}; b=2`,
  `https://me:${random.text(12)}@host/?code=${random.text(20)}`,
  privateKeyPem(random, 130).join("\n"),
];

const encoder = fc.constantFrom(
  String,
  ...Object.values({ ...ESCAPERS, ...QUOTERS, ...PACKERS, ...LISTERS, ...DUMPERS }),
);
const breaker = fc.constantFrom((text: string) => text, ...Object.values(BREAKERS));
const filler = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 12 }),
  fc.string(),
  fc.constantFrom(" ", "\n", '"', "\\", "\x1b[1m", "[REDACTED]"),
);
const credential = fc.constantFrom(...secrets, ...shapes);
const leak = fc.oneof(
  credential,
  fc.tuple(credential, fc.nat(30)).map(([text, length]) => [...text].slice(0, length).join("")),
  fc
    .tuple(credential, encoder, breaker, fc.integer({ min: 7, max: 70 }))
    .map(([text, encode, breakUp, width]) => breakUp(encode(text), width)),
);
const document = fc.array(fc.oneof(filler, leak), { maxLength: 10 }).map((parts) => parts.join(""));

/** All in one turn of the event loop, so that the input never seems to pause. */
function writeAll(chunks: Buffer[]): Readable {
  const stream = redactor.stream();
  for (const chunk of chunks) stream.write(chunk);
  return stream.end();
}

test("redacting twice changes nothing, and a scan of the output finds nothing", async () => {
  await fc.assert(
    fc.property(document, (text) => {
      const once = redactor.text(text);
      expect(redactor.text(once)).toBe(once);
      expect(redactor.scan(once)).toEqual([]);
    }),
    // These runs are quick, and a counterexample needs several leaks to meet.
    { ...settings, numRuns: 10 * settings.numRuns },
  );
});

test("what is masked does not depend on where in the input it stands", async () => {
  // The engine reads four bytes at a time. Narrower rows, and dumps that are wrapped again, are among its stated limits.
  const { "one number a line": _column, ...rowListers } = LISTERS;
  const oneLine = fc.constantFrom(String, ...Object.values({ ...ESCAPERS, ...QUOTERS, ...PACKERS, ...rowListers }));
  await fc.assert(
    fc.property(credential, oneLine, breaker, fc.integer({ min: 20, max: 70 }), (text, encode, breakUp, width) => {
      const written = breakUp(encode(text), width);
      const outputs = ["\n", ".\n", "..\n", "...\n"].map((head) => redactor.text(head + written).slice(head.length));
      expect(new Set(outputs).size).toBe(1);
    }),
    settings,
  );
});

test("any chunking gives the output of bytes() and text()", async () => {
  // The padding moves the document over the edges of the engine's own batches and windows.
  const padding = fc.oneof(
    fc.constant(0),
    fc.integer({ min: 53_000, max: 58_000 }),
    fc.integer({ min: 118_000, max: 124_000 }),
  );
  await fc.assert(
    fc.asyncProperty(
      document,
      padding,
      fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
      async (text, length, sizes) => {
        const [head, tail] = [".\n".repeat(length >> 1), "\n.".repeat(length >> 6)];
        const body = Buffer.from(text + tail);
        const chunks = [Buffer.from(head)];
        for (let at = 0; at < body.length; at += chunks.at(-1)?.length ?? 0) {
          chunks.push(body.subarray(at, at + (sizes[chunks.length % sizes.length] ?? 1)));
        }
        const expected = redactor.text(head + text + tail);
        expect((await buffer(writeAll(chunks))).toString()).toBe(expected);
        expect(redactor.bytes(Buffer.concat(chunks)).toString()).toBe(expected);
      },
    ),
    // Its documents are a hundred times longer than the others'.
    { ...settings, numRuns: Math.ceil(settings.numRuns / 4) },
  );
});

test("valid JSON stays valid", async () => {
  const value = fc.oneof(
    document,
    fc.constantFrom(4711, 147110, -4711.5),
    credential.map((text) => Buffer.from(text)),
  );
  await fc.assert(
    fc.property(
      fc.array(fc.dictionary(fc.oneof(leak, fc.constantFrom("cookie", "authorization")), value, { maxKeys: 3 }), {
        maxLength: 3,
      }),
      fc.nat(2),
      (records, indent) => {
        expect(() => JSON.parse(redactor.text(JSON.stringify(records, null, indent)))).not.toThrow();
      },
    ),
    settings,
  );
});

test("a whole secret never survives, whatever it is and whatever surrounds it", async () => {
  const secret = fc.string({
    unit: fc.oneof(fc.string({ minLength: 1, maxLength: 1 }), fc.constantFrom("é", "😀")),
    minLength: 8,
    maxLength: 40,
  });
  await fc.assert(
    fc.property(
      secret,
      filler,
      filler,
      fc.constantFrom(String, ...Object.values(ESCAPERS)),
      (inner, before, after, encode) => {
        const value = `k${inner}9`;
        const written = encode(value);
        expect(createRedactor({ secrets: [value] }).text(`${before} ${written}${after}`)).not.toContain(written);
      },
    ),
    settings,
  );
});
