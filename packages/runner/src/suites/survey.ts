import type { CodeCatalog, Config } from "@seatrial/core";
import { expandSuites, type SuiteInPlan } from "@seatrial/core/catalog";
import type { Installation } from "../installation.ts";
import { type CatalogRequest, checkSuiteConfig, loadCatalog } from "./catalog.ts";

export interface SurveyedSuite {
  id: string;
  source: string;
  codes: CodeCatalog | undefined;
  /** Its target is attached, and it has a `checkTarget`. */
  canCheckTarget: boolean;
  /** Why a run would refuse its config. */
  configProblem: string | undefined;
}

/** A catalog as plain JSON, for the commands that only look. */
export interface Survey extends ReturnType<typeof expandSuites> {
  config: Config;
  suites: SurveyedSuite[];
}

export async function surveyCatalog(request: CatalogRequest, installation: Installation): Promise<Survey> {
  const { config, suites } = await loadCatalog(request, installation);
  return { config, ...expandSuites(suites), suites: await Promise.all(suites.map(surveySuite)) };
}

async function surveySuite(loaded: SuiteInPlan): Promise<SurveyedSuite> {
  const { suite, source, context } = loaded;
  const canCheckTarget = context.config.target.mode === "attach" && suite.checkTarget !== undefined;
  const configProblem = await checkSuiteConfig(loaded).catch((error: Error) => error.message);
  return { id: suite.id, source, codes: suite.codes, canCheckTarget, configProblem: configProblem ?? undefined };
}
