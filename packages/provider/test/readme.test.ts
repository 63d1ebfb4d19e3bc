import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's examples run", async () => {
  expect(await runReadmeExamples(path.join(import.meta.dirname, ".."))).toEqual([
    "https://gateway.example/v1\nregion_not_configured\n",
    "small estimated\n",
    "hello\n",
  ]);
});
