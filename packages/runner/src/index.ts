export type { Installation } from "./installation.ts";
export type { RunEvent } from "./protocol.ts";
export type { Leftover } from "./state/conclude.ts";
export { stillRunning } from "./state/locks.ts";
export { stateFolder } from "./state/state-folder.ts";
export type { CatalogRequest } from "./suites/catalog.ts";
export type { Survey, SurveyedSuite } from "./suites/survey.ts";
export {
  type CampaignOutcome,
  type ExecuteOptions,
  type PreparedRun,
  prepareRun,
  type RunRequest,
} from "./supervisor/campaign.ts";
export { type ReapedRun, type ReapOptions, reap } from "./supervisor/reaper.ts";
export { survey } from "./supervisor/survey.ts";
