import { setImmediate as nextTurn } from "node:timers/promises";
import type { PlannedCell } from "@seatrial/core";
import { expect, test } from "vitest";
import type { Fleet } from "../../src/coordinator/fleet.ts";
import { type Place, Placement } from "../../src/coordinator/placement.ts";
import { cellOf, fleetOf, offerOf } from "../support/plans.ts";

const cells = [1, 2, 3, 4, 5].map((n) => cellOf(n));

function place(fleet: Fleet, wanted: PlannedCell[]) {
  const notices: string[] = [];
  const placement = new Placement(fleet, 60_000, (text) => notices.push(text));
  const places: (Place | undefined)[] = wanted.map(() => undefined);
  for (const [index, cell] of wanted.entries()) void placement.find(cell).then((found) => (places[index] = found));
  const where = async (): Promise<string[]> => {
    await nextTurn();
    return places.map((found) => (found?.type === "seated" ? found.workerId : (found?.type ?? "waiting")));
  };
  const vacate = (index: number): void => (places[index] as Extract<Place, { type: "seated" }>).vacate();
  return { placement, notices, where, vacate };
}

test("cells go to the emptiest worker, and wait for a slot without a time limit", async () => {
  const { placement, where, vacate, notices } = place(await fleetOf({ a: offerOf(cells), b: offerOf(cells) }), cells);
  placement.review(1e9);
  expect(await where()).toEqual(["a", "b", "a", "b", "waiting"]);
  vacate(1);
  expect((await where())[4]).toBe("b");
  expect(notices).toEqual([]);
});

test("slots that another campaign uses are not free, and silent or closing workers have none", async () => {
  const offers = { a: offerOf(cells), b: offerOf(cells), c: offerOf(cells) };
  const fleet = await fleetOf(offers, { a: { busy: { other: 1, c: 1 } }, b: { ageMs: 1001 }, c: { state: "closing" } });
  expect(await place(fleet, cells.slice(0, 2)).where()).toEqual(["a", "waiting"]);
});

test("a local lock binds the workers of one host, and no other cell", async () => {
  const wanted = [...[1, 2, 3].map((n) => cellOf(n, { locks: ["local:profile"] })), cellOf(4)];
  const fleet = await fleetOf({ a: offerOf(wanted), twin: offerOf(wanted), far: offerOf(wanted, { host: "far" }) });
  expect(await place(fleet, wanted).where()).toEqual(["a", "far", "waiting", "twin"]);
});

test("cells that lack the same thing are announced once, and share one wait", async () => {
  const { placement, where, notices } = place(await fleetOf({}), cells.slice(0, 2));
  placement.review(59_999);
  expect(await where()).toEqual(["waiting", "waiting"]);
  placement.review(60_000);
  expect(await where()).toEqual(["unserved", "unserved"]);
  expect(await placement.find(cellOf(3))).toMatchObject({ type: "unserved" });
  expect(notices).toEqual(["No worker can serve s/1: no worker is running. Waiting up to 60 s for one."]);
});

test("a worker that comes in time gets the cell, and a stop releases those that still wait", async () => {
  const fleet = await fleetOf({});
  const { placement, where } = place(fleet, cells.slice(0, 2));
  await fleetOf({ late: offerOf(cells, { slots: 1 }) }, {}, fleet);
  placement.review(59_000);
  placement.stop();
  expect(await where()).toEqual(["late", "stopped"]);
});

test.each([
  ["no worker serves the suite s", offerOf(cells, { rehearsal: true } as object)],
  ["a different definition", offerOf(cells, { definitionHash: "other" } as object)],
  ["has no such cell", offerOf([])],
  ["a higher budgetCents", offerOf([cellOf(1, { budgetCents: 1 })])],
  ["needs the lock account", offerOf([cellOf(1, { locks: ["account"] })])],
  ["lacks Chromium", offerOf(cells, { lacks: ["Chromium"] })],
])("a worker is passed over: %s", async (reason, offer) => {
  const { where, notices } = place(await fleetOf({ a: offer }), [cellOf(1)]);
  expect(await where()).toEqual(["waiting"]);
  expect(notices[0]).toContain(reason);
});
