import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's examples print what they say", async () => {
  expect(await runReadmeExamples(path.dirname(import.meta.dirname))).toEqual([
    "smoke/claude/eu smoke/claude/us smoke/codex/us\nsmoke/codex/eu Not offered there\n",
    "using a1/p1\nremoved a1/p1\nremoved a1\n",
  ]);
});
