import type { Plan, PlannedCell, PlannedSuite } from "@seatrial/core";
import { Fleet } from "../../src/coordinator/fleet.ts";
import type { Beat, Offer } from "../../src/messages.ts";
import type { Chunks } from "../../src/parcel.ts";

export function cellOf(name: string | number, more: Partial<PlannedCell> = {}): PlannedCell {
  const flags = { selected: true, required: true, expectedFailure: false };
  return { id: `s/${name}`, suiteId: "s", axes: {}, locks: [], requires: {}, budgetCents: 0, ...flags, ...more };
}

export function planOf(suite: Partial<PlannedSuite> = {}, rehearsal = false): Plan {
  return {
    campaignId: "c",
    rehearsal,
    suites: [{ id: "s", definitionHash: "hash", concurrency: 2, paid: false, ...suite }],
  } as Plan;
}

export function offerOf(
  cells: PlannedCell[],
  { host = "host", slots = 2, lacks = [] as string[], ...suite } = {},
): Offer {
  const served = Object.fromEntries(cells.map(({ id, locks, budgetCents }) => [id, { locks, budgetCents, lacks }]));
  return {
    version: 1,
    host,
    slots,
    suites: [{ id: "s", definitionHash: "hash", rehearsal: false, slots, cells: served, ...suite }],
  };
}

/** Shows the fleet these workers, in place of a store. */
export async function fleetOf(
  offers: Record<string, Offer>,
  beats: Record<string, Partial<Beat & { ageMs: number }>> = {},
  fleet = new Fleet(planOf()),
): Promise<Fleet> {
  await fleet.refresh({
    beats: async () =>
      new Map(
        Object.keys(offers).map((id) => [id, { state: "serving", leaseMs: 1000, ageMs: 0, busy: {}, ...beats[id] }]),
      ),
    offerOf: async (id) => offers[id],
  });
  return fleet;
}

export function chunksInMemory(): Chunks & { held: Map<string, Buffer> } {
  const held = new Map<string, Buffer>();
  return {
    held,
    putChunk: async (name, bytes) => void held.set(name, bytes),
    getChunk: async (name) => held.get(name) ?? null,
    async dropChunks(names) {
      for (const name of names) held.delete(name);
    },
  };
}
