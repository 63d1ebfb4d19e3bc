import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createChallenge } from "../src/index.ts";

const { input, turns } = createChallenge();
const [task, followUp] = turns;
const sum = input.reduce((total, byte) => total + byte, 0);
const answer = {
  nonce: task.nonce,
  count: input.length,
  sum,
  sha256: createHash("sha256").update(input).digest("hex"),
};
const json = JSON.stringify(answer);

describe("prompts", () => {
  test("only the task carries the input, and each turn has its own nonce and file", () => {
    const encoded = Buffer.from(input).toString("base64");
    expect(task.prompt).toContain(encoded);
    expect(followUp.prompt).not.toContain(encoded);
    expect(task.prompt).not.toContain(followUp.nonce);
    for (const turn of turns) expect(turn.prompt).toMatch(new RegExp(`${turn.fileName}.*${turn.nonce}`));
  });

  test("they are fresh, and hold no sign that an editor or Markdown rewrites", () => {
    const prompts = Array.from({ length: 200 }, () => createChallenge().turns.map((turn) => turn.prompt)).flat();
    expect(new Set(prompts).size).toBe(400);
    for (const prompt of prompts) expect(prompt).toMatch(/^[A-Za-z0-9 .,:;()-]+$/);
  });
});

describe("the task's artifact", () => {
  test.each([
    ["as it is", json],
    ["reordered and indented", JSON.stringify(Object.fromEntries(Object.entries(answer).reverse()), null, 2)],
    ["with a byte-order mark and CRLF", `\uFEFF${json}\r\n`],
    ["with upper-case hex", JSON.stringify({ ...answer, sha256: answer.sha256.toUpperCase() })],
  ])("passes %s", (_name, text) => {
    expect(task.verify(Buffer.from(text))).toEqual({ ok: true, problems: [] });
  });

  test.each([
    ["sum is wrong", JSON.stringify({ ...answer, sum: sum + 1 })],
    ["nonce is wrong", JSON.stringify({ ...answer, nonce: followUp.nonce })],
    ["count is missing", JSON.stringify({ ...answer, count: undefined })],
    ["sum is not a number", JSON.stringify({ ...answer, sum: String(sum) })],
    ["the object has a key that was not asked for", JSON.stringify({ ...answer, constructor: 1 })],
    ["a key is repeated", `{"s\\u0075m":0,${json.slice(1)}`],
    ["the file is not one JSON object", `[${json}]`],
    ["the file is not one JSON object", json + json],
    ["the file is not one JSON object", ""],
    ["the file is larger than 64 KiB", json + " ".repeat(65_536)],
  ])("fails when %s", (problem, text) => {
    expect(task.verify(text)).toEqual({ ok: false, problems: [problem] });
  });

  test("arbitrary content neither passes nor throws", async () => {
    const content = fc.oneof(fc.uint8Array(), fc.json());
    await fc.assert(
      fc.property(content, (bytes) => !task.verify(bytes).ok),
      { seed: 1 },
    );
  });
});

test("the follow-up's hash must cover the new nonce", () => {
  const fields = { nonce: followUp.nonce, min: Math.min(...input), max: Math.max(...input), sum };
  const sha256 = createHash("sha256").update(input).update(followUp.nonce).digest("hex");
  expect(followUp.verify(JSON.stringify({ ...fields, sha256 })).ok).toBe(true);
  expect(followUp.verify(JSON.stringify({ ...fields, sha256: answer.sha256 })).problems).toEqual(["sha256 is wrong"]);
});
