import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's examples run", async () => {
  const [challenge] = await runReadmeExamples(path.join(import.meta.dirname, ".."));
  expect(challenge).toBe("true\nnonce is wrong\n");
});
