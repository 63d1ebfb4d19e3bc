import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type AnySuite, checkSuite, didYouMean, isUsageError, UsageError } from "@seatrial/core/catalog";
import { positionOf } from "../attempt/errors.ts";
import type { Installation } from "../installation.ts";
import type { Errand } from "../state/run-state.ts";
import { stateFolder } from "../state/state-folder.ts";

/** The module behind a `--suite` value: a built-in name, or a path. */
export function suiteFileOf(source: string, { builtIns }: Installation): string {
  const builtIn = Object.hasOwn(builtIns, source) ? builtIns[source] : undefined;
  if (builtIn) return builtIn();
  if (/\.jsonc?$/.test(source)) throw new UsageError(`${source} is not a suite. Did you mean --config ${source}?`);
  if (existsSync(source) && statSync(source).isFile()) return path.resolve(source);
  if (existsSync(source)) throw new UsageError(`${source} is a folder. Give --suite once for each suite file in it.`);
  const names = Object.keys(builtIns);
  if (/[./]/.test(source)) throw new UsageError(`The suite file ${source} does not exist. Check the path.`);
  throw new UsageError(
    `There is no suite "${source}".${didYouMean(source, names)} Give a file, or one of: ${names.join(", ")}.`,
  );
}

export async function importSuite(source: string, installation: Installation): Promise<AnySuite> {
  const file = suiteFileOf(source, installation);
  let exported: unknown;
  try {
    const isBuiltIn = Object.hasOwn(installation.builtIns, source);
    exported = isBuiltIn ? (await import(pathToFileURL(file).href)).default : await importUserFile(file, installation);
  } catch (error) {
    if (isUsageError(error)) throw error;
    const [reason] = String(error instanceof Error ? error.message : error).split("\nRequire stack:");
    const position = positionOf(error);
    const where = position === undefined || position.includes("jiti") ? "" : ` (${position})`;
    throw new UsageError(`The suite file ${source} does not load: ${reason}${where}`);
  }
  return checkSuite(exported, source);
}

async function importUserFile(file: string, { aliases }: Installation): Promise<unknown> {
  const { createJiti } = await import("jiti");
  // Its default cache is in the shared temp folder, where another user could plant code.
  const jiti = createJiti(file, { alias: aliases(), fsCache: stateFolder("compiled") });
  return jiti.import(file, { default: true });
}

/** A suite of one cell that runs the errand's hook, with the same fixtures and the same cleanup as any cell. */
export function asErrand(suite: AnySuite, errand: Errand): AnySuite {
  const { id, options, fixtures, codes, timeoutMs, checkConfig } = suite;
  const hook = suite[errand];
  if (hook === undefined) {
    throw new UsageError(`Suite ${id} has ${errand === "login" ? "nothing to sign in to" : "no target to check"}.`);
  }
  const name = errand === "login" ? "signed_in" : "target";
  const run: AnySuite["run"] = (cell) => cell.checkpoint(name, () => hook.call(suite, cell));
  return { id, options, fixtures, codes, timeoutMs, checkConfig, checkpoints: [name], run };
}
