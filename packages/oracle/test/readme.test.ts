import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's examples run", async () => {
  const [challenge, checks] = await runReadmeExamples(path.join(import.meta.dirname, ".."));
  expect(challenge).toBe("true\nnonce is wrong\n");
  expect(checks).toBe("the effect happened 2 times\noperation_lost\nevent 2 never arrived\n");
});
