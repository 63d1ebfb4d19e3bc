export { rerunCommand, shellWord } from "./campaign/commands.ts";
export { type Facts, factsSchema, type ProviderCall, type TargetIdentity, type Usage } from "./campaign/facts.ts";
export {
  attemptFolder,
  attemptNumbers,
  dispatchFile,
  parseStored,
  readPlan,
  readResult,
  readRuns,
  runFile,
} from "./campaign/folder.ts";
export { maskFields } from "./campaign/mask-fields.ts";
export { isBlocked, WAIT_KINDS } from "./campaign/outcomes.ts";
export { type Gap, type Plan, type PlannedCell, type PlannedSuite, planSchema } from "./campaign/plan-schema.ts";
export {
  type AttemptResult,
  type BlockOutcome,
  type CheckpointResult,
  type FailureClass,
  type Outcome,
  type Resource,
  resultSchema,
  type Wait,
} from "./campaign/result-schema.ts";
export { type RunRecord, runSchema } from "./campaign/run-schema.ts";
export { removePartialFiles, writeInPieces, writeJsonFile } from "./campaign/write.ts";
