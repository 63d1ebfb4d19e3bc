import path from "node:path";
import { runReadmeExamples } from "@seatrial/testing";
import { expect, test } from "vitest";

test("the README's example prints what it says", async () => {
  expect(await runReadmeExamples(path.join(import.meta.dirname, ".."))).toEqual([
    "signed in with [REDACTED]\n[ 'server.log' ]\n[ { kind: 'changed', path: 'agent.log' } ]\n",
  ]);
});
