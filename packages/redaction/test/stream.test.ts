import { once } from "node:events";
import { text as readAll } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRedactor, type Redactor } from "../src/index.ts";
import { BREAKERS, ESCAPERS, LISTERS, PACKERS } from "./support/encoders.ts";
import { MARKER } from "./support/leaks.ts";
import { privateKeyPem, seeded } from "./support/random.ts";

const random = seeded("stream");
const key = random.text(40);

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

/** `say` writes, lets 100 ms pass on a fake clock, and returns all the output so far. */
function live(redactor: Redactor = createRedactor({ secrets: [key] })) {
  const stream = redactor.stream();
  const chunks: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => chunks.push(chunk));
  const output = (): string => Buffer.concat(chunks).toString();
  return {
    async say(text: string | Buffer, wait = 100): Promise<string> {
      stream.write(text);
      await vi.advanceTimersByTimeAsync(wait);
      return output();
    },
    async end(): Promise<string> {
      await once(stream.end(), "end");
      return output();
    },
  };
}

test.each([
  "listening on port 8080\n",
  "Password: ",
  "50% done...",
  "open https://example.test/docs to go on\n",
  `commit ${"0123456789abcdef".repeat(2)}\n`,
  "\x1b[32mok\x1b[0m\r\n",
  `a line that ends like the secret starts: ${key.slice(0, 4)}\n`,
  "Authorization: denied\n",
])("%j comes out within 100 ms", async (text) => {
  expect(await live().say(text)).toBe(text);
});

test("a steady trickle does not put off the release", async () => {
  const { say } = live();
  for (let line = 0; line < 20; line++) await say(`line ${line}\n`, 5);
  expect(await say("more\n", 0)).toContain("line 5\n");
});

test("a line with a whole secret comes out too", async () => {
  expect(await live().say(`sent ${key}\n`)).toBe(`sent ${MARKER}\n`);
});

test("a secret that is typed slowly shows none of its bytes", async () => {
  const { say, end } = live();
  for (const letter of `use ${key} now`) await say(letter);
  expect(await end()).toBe(`use ${MARKER} now`);
});

test("a pause at a wrap shows at most four bytes", async () => {
  for (let at = 1; at < key.length; at++) {
    const { say, end } = live();
    await say(`web | use ${key.slice(0, at)}\n`);
    await say(`web | ${key.slice(at)}\n`);
    expect(await end()).toBe(`web | use ${at <= 4 ? key.slice(0, at) : MARKER}\nweb | ${MARKER}\n`);
  }
});

test.each([
  ...Object.entries({ ...ESCAPERS, ...PACKERS, ...LISTERS }).map(
    ([name, encode]) => [name, encode(key), encode(key.slice(0, 4)).length + 6] as const,
  ),
  ...Object.entries(BREAKERS).map(([name, breakUp]) => [name, breakUp(key, 13), 4] as const),
  ["a vendor's key", `${["gh", "p_"].join("")}${random.text(36)}`, 4] as const,
  ["a header", `Authorization: Bearer ${random.text(36)}`, 0] as const,
  ["a URL", `https://user:${random.text(16)}@host`, 0] as const,
  ["a private key", privateKeyPem(random, 100).join("\n"), 0] as const,
])("a pause anywhere in %s shows no more than its start", async (_name, written, shownLength) => {
  const redactor = createRedactor({ secrets: [key] });
  const text = `got ${written} here\n`;
  for (let at = 1; at < text.length; at++) {
    const { say, end } = live(redactor);
    await say(text.slice(0, at));
    await say(text.slice(at));
    const output = await end();
    expect(output.replaceAll(MARKER, "").length, `${at}: ${output}`).toBeLessThanOrEqual(
      redactor.text(text).replaceAll(MARKER, "").length + shownLength,
    );
  }
});

test("a large private key is masked to its last row, line by line and across windows", async () => {
  const redactor = createRedactor();
  const lines = privateKeyPem(random, 12_000).map((line) => `2026-03-04T10:11:12Z | ${line}\n`);
  const masked = lines.map((line) => line.replace(/\| [^-]+\n/, `| ${MARKER}\n`)).join("");
  const { say, end } = live(redactor);
  for (const line of lines) await say(line);
  expect(await end()).toBe(masked);
  expect(redactor.text(" ".repeat(104_000) + lines.join("")).trimStart()).toBe(masked);
});

test("masks a secret that is added while it is open", async () => {
  const redactor = createRedactor();
  const { say } = live(redactor);
  await say("before\n");
  redactor.add(key);
  expect(await say(`${key}\n`)).toBe(`before\n${MARKER}\n`);
});

test.each(["a", "\\", "eyJ", key.slice(0, 9), `${key}`])(
  "holds a bounded amount of an endless line of %j",
  async (unit) => {
    const stream = createRedactor({ secrets: [key] }).stream();
    const pushed = vi.spyOn(stream, "push");
    const chunk = Buffer.alloc(64_000, unit);
    stream.resume();
    let written = 0;
    for (; pushed.mock.calls.length === 0 && written < 20e6; written += chunk.length) stream.write(chunk);
    expect(written).toBeLessThan(10e6);
    stream.destroy();
  },
);

test("can refuse an archive that starts in any chunk", async () => {
  const stream = createRedactor().stream({ refuseArchives: true });
  for (const letter of "<p>data:application/zip;base64,UEsDBAAA") stream.write(letter);
  await expect(readAll(stream)).rejects.toMatchObject({ code: "cannot_inspect" });
});
