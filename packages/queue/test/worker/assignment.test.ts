import { expect, test, vi } from "vitest";
import { Assignment } from "../../src/worker/assignment.ts";

test("a ticket runs once, and is answered once in each round or until the answer gets through", async () => {
  const answer = vi.fn(async () => {}).mockRejectedValueOnce(new Error("The store is away."));
  const run = vi.fn(async () => answer);
  const assignment = new Assignment("first", run);
  assignment.repeat("first");
  expect(await assignment.isAnswered()).toBe(false);

  for (const round of ["first", "first", "second", "second"]) {
    assignment.repeat(round);
    expect(await assignment.isAnswered()).toBe(true);
  }
  expect([run.mock.calls.length, answer.mock.calls.length]).toEqual([1, 3]);
});
