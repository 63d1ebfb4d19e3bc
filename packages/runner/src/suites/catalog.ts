import type { Config } from "@seatrial/core";
import {
  type AnySuite,
  didYouMean,
  hashDefinition,
  matchesId,
  refusalOf,
  type Selection,
  type SuiteInPlan,
  UsageError,
} from "@seatrial/core/catalog";
import { contextFor, defaultConfig, loadConfig } from "@seatrial/core/config";
import { createRedactor } from "@seatrial/redaction";
import type { Installation } from "../installation.ts";
import type { Errand } from "../state/run-state.ts";
import { asErrand, importSuite, suiteFileOf } from "./load.ts";

export interface CatalogRequest extends Selection {
  /** Built-in names and paths. */
  suites: string[];
  /** Adds built-in suites: `free` those that are neither paid nor explicit, `every` all of them. */
  builtIns?: "free" | "every";
  /** With no other choice, takes the built-in suites that the config has options for. */
  fromConfig?: boolean;
  configFile?: string;
  rehearsal: boolean;
  errand?: Errand;
  /** By source. A suite whose hash differs is refused before any of its code runs. */
  expectedHashes?: Record<string, string>;
}

export interface Catalog {
  config: Config;
  suites: SuiteInPlan[];
}

/** Loads the config and the suites that a request names, directly or through its ids. */
export async function loadCatalog(request: CatalogRequest, installation: Installation): Promise<Catalog> {
  const config = configOf(request);
  const suites = new Map<string, SuiteInPlan>();
  for (const [source, isWanted] of candidatesOf(request, config, Object.keys(installation.builtIns))) {
    // A user's suite takes the place of a built-in one with the same id.
    if (suites.has(source) && !request.suites.includes(source)) continue;
    const definitionHash = hashDefinition(suiteFileOf(source, installation));
    if ((request.expectedHashes?.[source] ?? definitionHash) !== definitionHash) {
      throw new UsageError(
        `The suite ${source} has changed since this campaign began. Restore it, or start a new campaign.`,
      );
    }
    const whole = await importSuite(source, installation);
    if (!isWanted(whole)) continue;
    const twin = suites.get(whole.id);
    if (twin?.definitionHash === definitionHash) continue;
    if (twin) throw new UsageError(`${twin.source} and ${source} both have the id ${whole.id}. Change one.`);
    const suite = request.errand === undefined ? whole : asErrand(whole, request.errand);
    suites.set(suite.id, { suite, source, definitionHash, context: contextFor(suite, config, request.rehearsal) });
  }
  return { config, suites: [...suites.values()] };
}

/** Throws a `UsageError` if the suite cannot work with its config at all. */
export async function checkSuiteConfig({ suite, context }: SuiteInPlan): Promise<void> {
  try {
    await suite.checkConfig?.(context);
  } catch (error) {
    throw refusalOf(suite.id, "checkConfig()", error);
  }
}

function configOf({ configFile, errand }: CatalogRequest): Config {
  const hasKnownShape = (text: string): boolean => createRedactor().scan(text).length > 0;
  const config = configFile === undefined ? defaultConfig() : loadConfig(configFile, { hasKnownShape });
  return errand === "login" ? { ...config, browser: { ...config.browser, headed: true } } : config;
}

/** Each source that may be wanted, with the test that decides once it is loaded. */
function candidatesOf(
  request: CatalogRequest,
  config: Config,
  builtIns: string[],
): Map<string, (suite: AnySuite) => boolean> {
  const { suites, ids = [], rehearsal } = request;
  const firstParts = ids.map((glob) => glob.trim().split("/")[0] ?? "");
  const configured = request.fromConfig ? Object.keys(config.suites) : [];
  const named = [...suites, ...builtIns.filter((name) => firstParts.includes(name) || configured.includes(name))];
  const candidates = new Map<string, (suite: AnySuite) => boolean>(named.map((source) => [source, () => true]));

  const isFree = (suite: AnySuite): boolean => !suite.explicit && Boolean(rehearsal ? suite.rehearsable : !suite.paid);
  for (const name of builtIns.filter((builtIn) => !candidates.has(builtIn))) {
    if (request.builtIns === "every") candidates.set(name, () => true);
    else if (request.builtIns === "free") candidates.set(name, isFree);
    else if (suites.length === 0 && firstParts.some((part) => matchesId(part, name))) {
      candidates.set(name, (suite) => !suite.explicit);
    }
  }
  if (candidates.size === 0) throw nothingChosen(firstParts, builtIns);
  return candidates;
}

function nothingChosen([typed]: string[], builtIns: string[]): UsageError {
  const cause =
    typed === undefined
      ? "No suite is selected."
      : `There is no built-in suite "${typed}".${didYouMean(typed, builtIns)}`;
  return new UsageError(`${cause} Use --suite with a file, or with one of: ${builtIns.join(", ")}.`);
}
