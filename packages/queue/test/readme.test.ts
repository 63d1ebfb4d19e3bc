import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's example runs", async () => {
  expect(await runReadmeExamples(path.join(import.meta.dirname, ".."))).toEqual(["rediss://qa@queue.example/2\n"]);
});
