import { setImmediate as nextTurn } from "node:timers/promises";
import type { AttemptResult, PlannedCell } from "@seatrial/core";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Budget, chargeOf } from "../src/supervisor/budget.ts";
import { runSchedule, type Schedule } from "../src/supervisor/scheduler.ts";

const cellsOf = (lockLists: string[][], budgetCents = 0): PlannedCell[] =>
  lockLists.map((locks, index) => ({ id: `s/${index}`, suiteId: "s", locks, budgetCents }) as PlannedCell);

/** Runs cells that each take one tick, and gives the cells of each tick. */
async function simulate(
  schedule: Partial<Schedule> & Pick<Schedule, "cells">,
  result = {},
): Promise<{ ticks: PlannedCell[][]; stopReason: unknown }> {
  const ticks: PlannedCell[][] = [];
  let running: { cell: PlannedCell; finish(): void }[] = [];
  const finished = runSchedule({
    suites: [{ id: "s", concurrency: 1 }],
    budget: new Budget(),
    signal: new AbortController().signal,
    run: (cell) =>
      new Promise((resolve) =>
        running.push({ cell, finish: () => resolve({ outcome: "passed", ...result } as AttemptResult) }),
      ),
    ...schedule,
  });
  while (running.length > 0) {
    const tick = running;
    running = [];
    ticks.push(tick.map(({ cell }) => cell));
    for (const { finish } of tick) finish();
    await nextTurn();
  }
  return { ticks, stopReason: await finished };
}

test("each cell runs once, never beside one that shares a lock, and never waits beside a free slot", async () => {
  const lockLists = fc.array(fc.subarray(["a", "b", "c", "d"]), { maxLength: 25 });
  const property = fc.asyncProperty(lockLists, fc.integer({ min: 1, max: 6 }), async (locks, concurrency) => {
    const cells = cellsOf(locks);
    const { ticks } = await simulate({ cells, concurrency });
    expect(
      ticks
        .flat()
        .map(({ id }) => id)
        .sort(),
    ).toEqual(cells.map(({ id }) => id).sort());
    for (const [index, tick] of ticks.entries()) {
      const held = tick.flatMap((cell) => cell.locks);
      expect(new Set(held).size).toBe(held.length);
      expect(tick.length).toBeLessThanOrEqual(concurrency);
      const couldHaveRun = ticks
        .slice(index + 1)
        .flat()
        .filter((cell) => !cell.locks.some((lock) => held.includes(lock)));
      if (tick.length < concurrency) expect(couldHaveRun).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a campaign takes as long as its longest chain, wherever that stands in the plan", async () => {
  const cells = cellsOf([...Array(10).fill([]), ...Array(10).fill(["account"])]);
  expect((await simulate({ cells, concurrency: 2 })).ticks).toHaveLength(10);
});

test("a suite's own concurrency holds unless it is overridden", async () => {
  const schedule = {
    cells: cellsOf([[], [], [], []]),
    suites: [
      { id: "s", concurrency: 2 },
      { id: "other", concurrency: 4 },
    ],
  };
  expect((await simulate(schedule)).ticks).toHaveLength(2);
  expect((await simulate({ ...schedule, concurrency: 4 })).ticks).toHaveLength(1);
});

test("what a cell did not spend lets a later one start", async () => {
  const usage = { model: { status: "reported", costCents: 50 } };
  const { ticks, stopReason } = await simulate(
    { cells: cellsOf([[], [], [], []], 100), concurrency: 4, budget: new Budget(200) },
    { usage },
  );
  expect([ticks.map((tick) => tick.length), stopReason]).toEqual([[2, 1], "budget_exhausted"]);
});

test("cells that wait for budget are not all asked again each time that one ends", async () => {
  const budget = new Budget(100);
  const reserve = vi.spyOn(budget, "reserve");
  const usage = { model: { status: "reported", costCents: 0 } };
  const { ticks } = await simulate({ cells: cellsOf(Array(200).fill([]), 100), concurrency: 2, budget }, { usage });
  expect(ticks).toHaveLength(200);
  expect(reserve.mock.calls.length).toBeLessThan(1000);
});

test.each<[object, number]>([
  [{ outcome: "passed", usage: { model: { status: "estimated", costCents: 7 } } }, 7],
  [{ outcome: "passed", usage: { model: { status: "partial", costCents: 7 } } }, 100],
  [{ outcome: "failed", usage: { model: { status: "partial", costCents: 130 } } }, 130],
  [{ outcome: "passed", usage: { model: { status: "unpriced" } } }, 100],
  [{ outcome: "interrupted", usage: { model: { status: "reported", costCents: 7 } } }, 100],
  [{ outcome: "failed" }, 100],
  [{ outcome: "missing_credential" }, 0],
])("%j is charged %i cents", (result, cents) => {
  expect(chargeOf(result as AttemptResult, { budgetCents: 100 } as PlannedCell)).toBe(cents);
});

test("adopted cells run on beyond the limits, and hold their locks and their budget from the start", async () => {
  const cells = cellsOf([["a"], [], ["a"], ["b"]], 100);
  const adopted = new Set(cells.slice(2));
  const { ticks, stopReason } = await simulate({ cells, adopted, budget: new Budget(300) });
  expect(ticks.map((tick) => tick.map(({ id }) => id))).toEqual([["s/2", "s/3"], ["s/0"]]);
  expect(stopReason).toBe("budget_exhausted");
});
