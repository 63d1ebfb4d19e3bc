import { hash } from "node:crypto";
import type { Plan, PlannedCell, PlannedSuite } from "../campaign/plan-schema.ts";
import { UsageError } from "../common/errors.ts";
import type { SuiteContext } from "./cell.ts";
import { expandSuite, joinExpansions, type SuiteCell } from "./matrix.ts";
import { matchesId, type Selection, selectCells, suggestId } from "./selection.ts";
import { assignShards } from "./shards.ts";
import type { AnySuite } from "./suite.ts";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;

export interface SuiteInPlan {
  suite: AnySuite;
  context: SuiteContext;
  source: string;
  definitionHash: string;
}

export interface PlanInput extends Pick<Plan, "campaignId" | "source" | "invocation" | "shard" | "maxCents"> {
  suites: readonly SuiteInPlan[];
  selection?: Selection;
}

/** Turns suites and a selection into plain JSON. A suite with no selected cell is left out. */
export function createPlan({ suites: offered, selection = {}, shard, maxCents, ...identity }: PlanInput): Plan {
  const expanded = offered.map((entry) => ({ ...entry, ...expandSuite(entry.suite, entry.context) }));
  const catalog = joinExpansions(expanded);
  const selected = selectCells(catalog, selection);
  const used = expanded.filter(({ cells }) => cells.some((cell) => selected.has(cell.id)));
  const selectedCells = catalog.cells.filter((cell) => selected.has(cell.id));
  const shards = shard && assignShards(selectedCells, shard.count);

  const cells = used.flatMap(({ suite, context, cells: ofSuite }) => {
    const { required, expectedFailures, budgetCents } = context.config;
    checkGlobs("required", required ?? [], suite, ofSuite);
    checkGlobs("expectedFailures", expectedFailures, suite, ofSuite);
    return ofSuite.map(
      (cell): PlannedCell => ({
        ...cell,
        selected: selected.has(cell.id),
        required: required?.some((glob) => matchesId(glob, cell.id)) ?? true,
        expectedFailure: expectedFailures.some((glob) => matchesId(glob, cell.id)),
        shard: shards?.get(cell.id),
        budgetCents: suite.paid && !context.rehearsal ? budgetCents : 0,
      }),
    );
  });

  const rehearsal = used.some(({ context }) => context.rehearsal);
  const suites = used.map(describeSuite);
  const sameEverywhere = [rehearsal, suites.map((suite) => suite.definitionHash), [...selected].sort(), shard?.count];
  return {
    schema: "seatrial.plan",
    version: 1,
    ...identity,
    planHash: hash("sha256", JSON.stringify(sameEverywhere)),
    createdAt: new Date().toISOString(),
    rehearsal,
    shard,
    maxCents: maxCents === undefined ? undefined : shareOf(maxCents, { cells, shard }),
    suites,
    cells,
    gaps: used.flatMap(({ gaps }) => gaps),
  };
}

/** The selected cells, or in a shard its part of them. */
export function cellsToRun({ cells, shard }: Pick<Plan, "cells" | "shard">): PlannedCell[] {
  return cells.filter((cell) => cell.selected && cell.shard === shard?.index);
}

/** The names of one kind that the cells require, each once. */
export function neededBy(cells: Pick<PlannedCell, "requires">[], field: "secrets" | "commands" | "settings"): string[] {
  return [...new Set(cells.flatMap(({ requires }) => requires[field] ?? []))];
}

/** Shards divide the cap in proportion to what their cells may spend, so together they stay within it. */
function shareOf(maxCents: number, plan: Pick<Plan, "cells" | "shard">): number {
  const budgetOf = (cells: PlannedCell[]): number => cells.reduce((sum, cell) => sum + cell.budgetCents, 0);
  const whole = budgetOf(plan.cells.filter((cell) => cell.selected));
  return whole === 0 ? maxCents / (plan.shard?.count ?? 1) : (maxCents * budgetOf(cellsToRun(plan))) / whole;
}

function describeSuite({
  suite,
  source,
  definitionHash,
  axes,
}: SuiteInPlan & Pick<PlannedSuite, "axes">): PlannedSuite {
  const { id, description, paid = false, timeoutMs = DEFAULT_TIMEOUT_MS, concurrency = 1, codes = {} } = suite;
  return { id, description, source, definitionHash, axes, paid, timeoutMs, concurrency, codes };
}

/** A typo in `required` would quietly make a release easier to qualify. */
function checkGlobs(field: string, globs: readonly string[], suite: AnySuite, cells: SuiteCell[]): void {
  for (const glob of globs.filter((candidate) => candidate.startsWith(`${suite.id}/`))) {
    if (!cells.some((cell) => matchesId(glob, cell.id))) {
      throw new UsageError(
        `The config's ${field} has "${glob}", which matches no supported cell.${suggestId(glob, cells)}`,
      );
    }
  }
}
