import { fakeSecret } from "@seatrial/testing";
import { expect, test } from "vitest";
import { createRedactor } from "../src/index.ts";

test("masks a registered value", () => {
  const secret = fakeSecret();
  expect(createRedactor({ secrets: [secret] }).value({ a: [`x ${secret}`] })).toEqual({ a: ["x [REDACTED]"] });
});
