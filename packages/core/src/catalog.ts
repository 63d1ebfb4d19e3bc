export type { AttachOptions, Cell, SignIn, SuiteContext, SuiteServices } from "./catalog/cell.ts";
export { checkSuite } from "./catalog/check-suite.ts";
export { hashDefinition } from "./catalog/definition-hash.ts";
export { checkpointsOf, expandSuite, expandSuites } from "./catalog/matrix.ts";
export { cellsToRun, createPlan, neededBy, type PlanInput, type SuiteInPlan } from "./catalog/plan.ts";
export { matchesId, type Selection, selectCells } from "./catalog/selection.ts";
export { type AnySuite, type Axes, defineSuite, type Matrix, type Requirements, type Suite } from "./catalog/suite.ts";
export { CODES, type CodeCatalog, type Explanation, explain } from "./common/codes.ts";
export { type Awaitable, DeadlineError, waitFor, withDeadline } from "./common/deadline.ts";
export { didYouMean } from "./common/did-you-mean.ts";
export {
  CellBlocked,
  CellFailure,
  type CodeDetails,
  isUsageError,
  oneOf,
  type Problem,
  problemOf,
  refusalOf,
  UsageError,
} from "./common/errors.ts";
