import { newestCampaign } from "./find.ts";
import { type Change, changesBetween } from "./model/build.ts";
import type { Cell } from "./model/cells.ts";
import type { Report } from "./model/report.ts";
import { isPaid, spendOfAttempt } from "./model/spend.ts";
import { readReport } from "./read/folder.ts";
import { addSpend, isIncomplete, NO_SPEND, type Spend } from "./spend.ts";
import type { Status } from "./words.ts";

interface Pair<Value> {
  before: Value;
  after: Value;
}

export interface CellDiff extends Pair<Status | "absent"> {
  cellId: string;
  code?: string;
  checkpoint?: string;
  changes: Change[];
}

export interface Diff {
  schema: "seatrial.diff";
  version: 1;
  /** Passed before, was selected again, and does not pass now. */
  regressions: CellDiff[];
  /** Was tried before without passing, and passes now. */
  fixes: CellDiff[];
  /** Any other change of status, such as a new cell or one that is no longer selected. */
  others: CellDiff[];
  /** Live on one side and rehearsed on the other. */
  notCompared: string[];
  unchanged: number;
  /** Over the cells that have a result on both sides. `cells` has those that moved notably, the most first. */
  durationMs: Pair<number> & { cells: (Pair<number> & { cellId: string })[] };
  spend: Pair<Spend> & { cells: (Pair<Spend> & { cellId: string })[] };
  /** How many attempts and other sealed files are damaged, on both sides together. */
  invalid: number;
}

const NOTABLE_SHARE = 0.2;
const NOTABLE_MS = 1000;

/** Compares the newest attempts of two campaigns, or merges. */
export async function diff(oldFolder: string, newFolder: string): Promise<Diff> {
  const [older, newer] = [readReport(newestCampaign(oldFolder)), readReport(newestCampaign(newFolder))];
  const [oldCells, newCells] = [byId(older), byId(newer)];
  const found: Diff = {
    schema: "seatrial.diff",
    version: 1,
    regressions: [],
    fixes: [],
    others: [],
    notCompared: [],
    unchanged: 0,
    durationMs: { before: 0, after: 0, cells: [] },
    spend: { before: NO_SPEND, after: NO_SPEND, cells: [] },
    invalid: older.invalid + newer.invalid,
  };

  for (const cellId of new Set([...newCells.keys(), ...oldCells.keys()])) {
    const [before, after] = [oldCells.get(cellId), newCells.get(cellId)];
    if (before?.current && after?.current && before.current.rehearsal !== after.current.rehearsal) {
      found.notCompared.push(cellId);
      continue;
    }
    if (before?.status !== after?.status) found[kindOf(before, after)].push(cellDiff(cellId, before, after));
    else if (after?.selected) found.unchanged += 1;
    if (before?.result && after?.result) {
      addDurations(found, cellId, { before: before.result.durationMs, after: after.result.durationMs });
      addSpends(found, cellId, { before: spendOf(before, older), after: spendOf(after, newer) });
    }
  }
  found.durationMs.cells.sort((one, other) => Math.abs(other.after - other.before) - Math.abs(one.after - one.before));
  found.spend.cells.sort((one, other) => centsMoved(other) - centsMoved(one));
  return found;
}

function byId({ cells }: Report): Map<string, Cell> {
  return new Map(cells.map((cell) => [cell.id, cell]));
}

function kindOf(before?: Cell, after?: Cell): "regressions" | "fixes" | "others" {
  if (before?.status === "passed" && after?.selected) return "regressions";
  return before?.result && after?.status === "passed" ? "fixes" : "others";
}

function cellDiff(cellId: string, before?: Cell, after?: Cell): CellDiff {
  return {
    cellId,
    before: before?.status ?? "absent",
    after: after?.status ?? "absent",
    code: after?.result?.code,
    checkpoint: after?.result?.checkpoint,
    changes: before?.result && after?.result ? changesBetween(before.result, after.result) : [],
  };
}

function spendOf(cell: Cell, report: Report): Spend {
  return cell.current?.rehearsal ? NO_SPEND : spendOfAttempt(cell.result, isPaid(cell, report));
}

function addDurations({ durationMs }: Diff, cellId: string, { before, after }: Pair<number>): void {
  durationMs.before += before;
  durationMs.after += after;
  const moved = Math.abs(after - before);
  if (moved >= Math.max(NOTABLE_MS, before * NOTABLE_SHARE)) durationMs.cells.push({ cellId, before, after });
}

function addSpends({ spend }: Diff, cellId: string, pair: Pair<Spend>): void {
  spend.before = addSpend(spend.before, pair.before);
  spend.after = addSpend(spend.after, pair.after);
  const isNotable = centsMoved(pair) > pair.before.cents * NOTABLE_SHARE;
  if (isNotable || isIncomplete(pair.before) !== isIncomplete(pair.after)) spend.cells.push({ cellId, ...pair });
}

function centsMoved({ before, after }: Pair<Spend>): number {
  return Math.abs(after.cents - before.cents);
}
