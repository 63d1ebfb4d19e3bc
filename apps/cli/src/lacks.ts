import type { Config, PlannedCell } from "@seatrial/core";
import { neededBy } from "@seatrial/core/catalog";
import { findSecret } from "@seatrial/core/config";
import { findCommand } from "@seatrial/process";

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
