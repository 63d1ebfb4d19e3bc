import { existsSync } from "node:fs";
import type { CatalogRequest } from "@seatrial/runner";

const DEFAULT_CONFIG_FILES = ["seatrial.jsonc", "seatrial.json"];

export interface SelectionOptions {
  suite?: string[];
  id?: string[];
  all?: boolean;
  config?: string;
  rehearse?: boolean;
}

export function findConfigFile({ config }: { config?: string }): string | undefined {
  return config ?? DEFAULT_CONFIG_FILES.find((file) => existsSync(file));
}

export function hasSelection({ suite, id, all }: SelectionOptions): boolean {
  return Boolean(suite ?? id ?? all);
}

export function catalogRequestOf(options: SelectionOptions): CatalogRequest {
  const configFile = findConfigFile(options);
  const rehearsal = options.rehearse ?? false;
  if (hasSelection(options)) {
    return {
      suites: options.suite ?? [],
      ids: options.id,
      builtIns: options.all ? "free" : undefined,
      configFile,
      rehearsal,
    };
  }
  const unchosen = { suites: [], unattendedOnly: true, configFile };
  // A config that merely lies in the folder must not turn a bare `run` into one that spends.
  if (options.config === undefined)
    return { ...unchosen, suites: ["practice"], configFile: undefined, rehearsal: true };
  return { ...unchosen, fromConfig: true, rehearsal };
}

/** For the commands that only look: with no selection, they look at every built-in suite. */
export function surveyRequestOf(options: SelectionOptions): CatalogRequest {
  if (hasSelection(options)) return catalogRequestOf(options);
  return { suites: [], builtIns: "every", configFile: findConfigFile(options), rehearsal: false };
}
