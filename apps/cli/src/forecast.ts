import type { Config, PlannedCell } from "@seatrial/core";
import { findSecret } from "@seatrial/core/config";
import { findCommand } from "@seatrial/process";
import type { PreparedRun } from "@seatrial/runner";

/** What a run would need and could cost, found without starting anything. */
export interface Forecast {
  cells: { id: string; budgetCents: number; lacks: string[] }[];
  paidCells: number;
  maxCents: number;
  /** What no budget limits, in the suites' words. */
  unbounded: string[];
}

export function spendOf({ cells, freeCents = Number.POSITIVE_INFINITY, plan }: PreparedRun): Omit<Forecast, "cells"> {
  const paid = cells.filter((cell) => cell.budgetCents > 0);
  return {
    paidCells: paid.length,
    maxCents: Math.max(
      0,
      Math.min(
        freeCents,
        paid.reduce((sum, cell) => sum + cell.budgetCents, 0),
      ),
    ),
    unbounded: plan.rehearsal ? [] : [...new Set(cells.flatMap((cell) => cell.requires.unbounded ?? []))],
  };
}

/** With `whyNoWorker`, only an attended cell is judged by what this machine has. */
export async function forecastOf(
  prepared: PreparedRun,
  whyNoWorker?: (cell: PlannedCell) => string | undefined,
): Promise<Forecast> {
  const lacksHere = await lackFinder(prepared.cells, prepared.config, prepared.plan.rehearsal);
  const lacksOf = (cell: PlannedCell): string[] => {
    if (whyNoWorker === undefined || cell.requires.attended) return lacksHere(cell);
    const reason = whyNoWorker(cell);
    return reason === undefined ? [] : [`a worker: ${reason}`];
  };
  const cells = prepared.cells.map((cell) => ({ id: cell.id, budgetCents: cell.budgetCents, lacks: lacksOf(cell) }));
  return { cells, ...spendOf(prepared) };
}

/** Gives a function that names what this machine lacks for one of the cells. Each thing is looked up once. */
export async function lackFinder(
  cells: PlannedCell[],
  config: Config,
  rehearsal: boolean,
): Promise<(cell: PlannedCell) => string[]> {
  const absentSecrets = new Set(
    rehearsal ? [] : neededBy(cells, "secrets").filter((name) => findSecret(name, config) === undefined),
  );
  const absentCommands = new Set(
    neededBy(cells, "commands").filter((name) => !findCommand(config.commands[name] ?? name)),
  );
  const lacksBrowser = cells.some((cell) => cell.requires.browser) && !(await hasChromium(config));
  return ({ requires }) => [
    ...(requires.secrets ?? []).filter((name) => absentSecrets.has(name)).map((name) => `the secret ${name}`),
    ...(requires.commands ?? []).filter((name) => absentCommands.has(name)).map((name) => `the command ${name}`),
    ...(requires.browser && lacksBrowser ? ["Chromium"] : []),
    ...(requires.attended && !config.browser.headed ? ["a headed browser, for a person to sign in"] : []),
    ...(requires.settings ?? []).map((setting) => `the setting ${setting}`),
  ];
}

export function neededBy(cells: Pick<PlannedCell, "requires">[], field: "secrets" | "commands" | "settings"): string[] {
  return [...new Set(cells.flatMap(({ requires }) => requires[field] ?? []))];
}

async function hasChromium({ browser }: Config): Promise<boolean> {
  const { BrowserError, findChromium } = await import("@seatrial/browser");
  try {
    await findChromium(browser);
    return true;
  } catch (error) {
    if (error instanceof BrowserError) return false;
    throw error;
  }
}
