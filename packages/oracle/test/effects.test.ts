import { expect, test } from "vitest";
import { checkNever, checkOnce, checkSentinel } from "../src/index.ts";

test.each([
  ["paid\n", []],
  [Buffer.from("paid\n"), []],
  [undefined, ["effect_missing"]],
  ["", ["effect_missing"]],
  ["paid\npaid\n", ["effect_repeated"]],
  ["paid", ["effect_wrong"]],
  ["paid\n\n", ["effect_wrong"]],
  ["unpaid\n", ["effect_wrong"]],
  ["paid\nother\npaid\n", ["effect_repeated", "effect_wrong"]],
])("once: %j gives %j", (found, codes) => {
  expect(checkOnce(found, "paid")).toMatchObject({ ok: codes.length === 0, codes });
});

test("never: even an empty file is an effect", () => {
  expect(checkNever(undefined)).toEqual({ ok: true, problems: [], codes: [] });
  expect(checkNever("")).toEqual({ ok: false, problems: ["the effect happened"], codes: ["effect_happened"] });
});

test("a sentinel is compared as bytes", () => {
  expect(checkSentinel(Buffer.from("é"), "é").ok).toBe(true);
  expect(checkSentinel(Uint8Array.of(0xff), Uint8Array.of(0xfe)).codes).toEqual(["sentinel_changed"]);
  expect(checkSentinel(undefined, "").codes).toEqual(["sentinel_removed"]);
});
