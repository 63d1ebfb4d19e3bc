import { type Plan, rerunCommand } from "@seatrial/core/campaign";
import { oneLine } from "../words.ts";
import type { Cell } from "./cells.ts";

const MAX_LISTED_IDS = 8;
const MAX_COMMAND_LENGTH = 1_000_000;

export function rerunCell(cell: Cell): string {
  return oneLine(rerunCommand(planOf(cell), [cell.id]), 10_000);
}

/** One command for each way in which these cells were started: several only in a merge. */
export function rerunCells(cells: readonly Cell[]): string[] {
  const startOf = (plan: Plan): string => JSON.stringify([rerunCommand(plan, []), plan.planHash]);
  const byPlan = [...Map.groupBy(cells, planOf)];
  return [...Map.groupBy(byPlan, ([plan]) => startOf(plan)).values()].map((alike) => {
    const [plan] = alike[0] as [Plan, Cell[]];
    const ids = alike.flatMap(([, ofPlan]) => ofPlan.map((cell) => cell.id));
    return oneLine(rerunCommand(plan, ids.length > MAX_LISTED_IDS ? asPrefixes(ids, plan) : ids), MAX_COMMAND_LENGTH);
  });
}

function planOf(cell: Cell): Plan {
  return (cell.current?.campaign ?? cell.selectedIn ?? cell.campaign).plan;
}

const sizesByPlan = new WeakMap<Plan, Map<string, number>>();

/** Puts a prefix in the place of the ids below it, where that selects exactly those. */
function asPrefixes(ids: readonly string[], plan: Plan): string[] {
  const inPlan = sizesByPlan.getOrInsertComputed(plan, () => countBelow(plan.cells.map((cell) => cell.id)));
  const wanted = countBelow(ids);
  const isExact = (prefix: string): boolean => wanted.get(prefix) === inPlan.get(prefix) && wanted.get(prefix) !== 1;
  return [...new Set(ids.map((id) => prefixesOf(id).find(isExact) ?? id))];
}

function countBelow(ids: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) {
    for (const prefix of prefixesOf(id)) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  }
  return counts;
}

function prefixesOf(id: string): string[] {
  const prefixes: string[] = [];
  for (let end = id.indexOf("/"); end !== -1; end = id.indexOf("/", end + 1)) prefixes.push(id.slice(0, end));
  return prefixes;
}
