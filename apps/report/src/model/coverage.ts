import type { TargetIdentity } from "@seatrial/core/campaign";
import type { Status } from "../words.ts";
import type { Cell } from "./cells.ts";

export type Counts = ReturnType<typeof countsOf>;

export function countsOf(cells: readonly Cell[]) {
  const count = (test: (cell: Cell) => boolean): number => cells.filter(test).length;
  const byStatus = Map.groupBy(cells, (cell) => cell.status);
  const having = (status: Status): number => byStatus.get(status)?.length ?? 0;
  return {
    required: count((cell) => cell.required),
    selected: count((cell) => cell.selected),
    attempted: count((cell) => cell.current !== undefined),
    passed: having("passed"),
    blocked: having("blocked"),
    failed: having("failed"),
    interrupted: having("interrupted"),
    invalid: having("invalid"),
    notRun: having("not_run"),
    requiredPassedLive: count((cell) => cell.required && cell.status === "passed" && !cell.current?.rehearsal),
  };
}

export function targetsOf(cells: readonly Cell[]): TargetIdentity[] {
  const targets = cells.flatMap((cell) => cell.result?.target ?? []);
  return [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
}
