import type { Plan, PlannedCell } from "@seatrial/core";
import type { Store } from "../store/store.ts";
import { Fleet } from "./fleet.ts";

/** For a dry run: gives a function that says why no worker could serve a cell now, if none could. It writes nothing. */
export async function survey(store: Store, plan: Plan): Promise<(cell: PlannedCell) => string | undefined> {
  const fleet = new Fleet(plan);
  if (!(await store.tries(5000, () => fleet.refresh(store.roster))))
    throw new Error("The queue does not list its workers.");
  return (cell) => fleet.nearestMisfit(cell)?.reason;
}
