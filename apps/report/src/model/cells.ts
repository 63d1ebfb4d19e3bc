import { type AttemptResult, type Gap, isBlocked, type PlannedCell, type PlannedSuite } from "@seatrial/core/campaign";
import type { Attempt, Campaign } from "../read/campaign.ts";
import type { Status } from "../words.ts";
import { type Change, changesBetween, onePerBuild } from "./build.ts";

export interface Try {
  attempt: Attempt;
  campaign: Campaign;
  status: Status;
  rehearsal: boolean;
  /** When it began, for ordering. An invalid attempt takes the time of what came before it. */
  time: number;
}

export interface Cell
  extends Pick<PlannedCell, "id" | "suiteId" | "axes" | "selected" | "required" | "expectedFailure"> {
  /** The campaign whose plan describes the cell. */
  campaign: Campaign;
  /** The campaign that was to run it, or a sibling of the shard that was, and that shard's number. */
  selectedIn?: Campaign;
  shard?: number;
  /** Oldest first. */
  history: Try[];
  /** The newest attempt, except that a rehearsal never replaces a live one. */
  current?: Try;
  result?: AttemptResult;
  status: Status;
  /** It has both passed and failed on one build. */
  flaky: boolean;
  /** Present if it passed before, and does not now. */
  sinceLastPass?: Change[];
}

export interface Catalog {
  suites: PlannedSuite[];
  cells: Cell[];
  gaps: Gap[];
}

/** Puts campaigns' plans and attempts together. Unless `merged`, the cells of other shards count as not selected. */
export function collectCells(campaigns: readonly Campaign[], merged: boolean): Catalog {
  const suites = new Map<string, PlannedSuite>();
  const cells = new Map<string, Cell>();
  const gaps: Gap[] = [];
  // Two copies of a campaign, such as before and after a resume, share attempts.
  const seen = merged ? new Set<string>() : undefined;

  for (const campaign of campaigns.toSorted(byAuthority)) {
    const { plan } = campaign;
    const introduced = plan.suites.filter((suite) => !suites.has(suite.id));
    for (const suite of introduced) suites.set(suite.id, suite);
    for (const gap of plan.gaps) if (introduced.some((suite) => suite.id === gap.suiteId)) gaps.push(gap);
    const upToDate = new Set(
      plan.suites.filter((suite) => suite.definitionHash === suites.get(suite.id)?.definitionHash).map(({ id }) => id),
    );
    for (const planned of plan.cells) {
      const cell = cells.get(planned.id) ?? newCell(planned, campaign);
      cells.set(cell.id, cell);
      const isOwn = planned.shard === plan.shard?.index;
      if (
        planned.selected &&
        (isOwn || merged) &&
        (!cell.selectedIn || (isOwn && isSibling(cell.selectedIn, campaign)))
      ) {
        cell.selected = true;
        cell.selectedIn = campaign;
        cell.shard = planned.shard;
      }
      // A later run with a narrower `required` cannot excuse a cell. Only a change to the suite can.
      cell.required ||= planned.required && upToDate.has(planned.suiteId);
    }
    addAttempts(cells, campaign, seen);
  }

  for (const cell of cells.values()) settle(cell);
  return { suites: [...suites.values()], cells: [...cells.values()], gaps: gaps.filter((gap) => !cells.has(gap.id)) };
}

function isSibling({ plan: first }: Campaign, { plan: second }: Campaign): boolean {
  return first.planHash === second.planHash && first.shard?.index !== second.shard?.index;
}

/** Live before rehearsed, then newest first. */
function byAuthority({ plan: first }: Campaign, { plan: second }: Campaign): number {
  return (
    Number(first.rehearsal) - Number(second.rehearsal) || Date.parse(second.createdAt) - Date.parse(first.createdAt)
  );
}

function newCell({ id, suiteId, axes, expectedFailure }: PlannedCell, campaign: Campaign): Cell {
  return {
    id,
    suiteId,
    axes,
    expectedFailure,
    campaign,
    selected: false,
    required: false,
    history: [],
    status: "not_run",
    flaky: false,
    // With every field there from the start, all cells have one shape, which is faster and smaller.
    selectedIn: undefined,
    shard: undefined,
    current: undefined,
    result: undefined,
    sinceLastPass: undefined,
  };
}

function addAttempts(cells: Map<string, Cell>, campaign: Campaign, seen?: Set<string>): void {
  const { plan } = campaign;
  const createdAt = Date.parse(plan.createdAt);
  for (const attempt of campaign.attempts.toSorted((first, second) => first.number - second.number)) {
    const { result, manifestSha256 } = attempt;
    const history = cells.get(attempt.cellId)?.history ?? [];
    if (seen && manifestSha256) {
      if (seen.has(manifestSha256)) continue;
      seen.add(manifestSha256);
    }
    const previous = history.at(-1);
    const earliest = previous?.campaign === campaign ? previous.time + 1 : Number.NEGATIVE_INFINITY;
    const time = Math.max(earliest, result ? Date.parse(result.startedAt) : createdAt);
    const rehearsal = plan.rehearsal || result?.rehearsal === true;
    history.push({ attempt, campaign, status: statusOf(result), rehearsal, time });
  }
}

function statusOf(result: AttemptResult | undefined): Status {
  if (!result) return "invalid";
  return isBlocked(result.outcome) ? "blocked" : result.outcome;
}

function settle(cell: Cell): void {
  const history = cell.history.sort((first, second) => first.time - second.time);
  cell.current = history.findLast((tried) => !tried.rehearsal) ?? history.at(-1);
  cell.result = cell.current?.attempt.result;
  cell.status = cell.current?.status ?? (cell.selected ? "not_run" : "not_selected");
  if (history.length < 2) return;

  const resultsThat = (status: Status): AttemptResult[] =>
    history
      .filter((tried) => tried.status === status && tried.rehearsal === cell.current?.rehearsal)
      .flatMap((tried) => tried.attempt.result ?? []);
  const passes = resultsThat("passed");
  // With uncommitted changes, the pass may have come from a fix.
  const passedBuilds = onePerBuild(passes).filter(({ source }) => !source.dirty);
  cell.flaky = onePerBuild(resultsThat("failed")).some((failure) =>
    passedBuilds.some((pass) => changesBetween(pass, failure).length === 0),
  );
  const lastPass = passes.at(-1);
  if (lastPass && cell.result && cell.status !== "passed") cell.sinceLastPass = changesBetween(lastPass, cell.result);
}
