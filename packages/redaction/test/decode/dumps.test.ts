import { describe, expect, test } from "vitest";
import { createRedactor } from "../../src/index.ts";
import { DUMPERS } from "../support/encoders.ts";
import { expectHidden } from "../support/leaks.ts";
import { seeded } from "../support/random.ts";

const random = seeded(process.env.SEED ?? "dumps");
const TIME = "2020-03-04T10:41:52.100Z ";
const password = random.password(`", é€`);
const shifts = Array.from({ length: 16 }, (_, shift) => `${"authenticate as user ".slice(shift)}=`);

describe.each(Object.entries(DUMPERS))("%s", (_name, dump) => {
  test.each(["", TIME, "api-1  | "])("hides a password that is not ASCII, behind %j", (prefix) => {
    for (const lead of shifts) expectHidden(password, (value) => dump(`${lead}${value}&n=1`).replace(/^/gm, prefix));
  });

  test("hides a password whose escapes span two rows", () => {
    for (const lead of shifts) expectHidden(password, (value) => dump(`${lead}${encodeURIComponent(value)}&n=1`));
  });

  test("keeps the time before each row", () => {
    for (const lead of shifts) {
      const masked = createRedactor({ secrets: [password] }).text(dump(lead + password).replace(/^/gm, TIME));
      expect(masked.split("\n").filter((row) => !row.startsWith(TIME))).toEqual([]);
    }
  });
});

test.each(["xxd", "hexdump -C"])("the text column of %s hides a key in UTF-16", (name) => {
  expectHidden(random.text(40), (value) => DUMPERS[name]?.(`key ${value} end`.replace(/./g, "$&\0")) ?? "");
});
