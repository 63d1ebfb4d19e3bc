export { sessionCodes } from "./journey/codes.ts";
export type {
  Acknowledgement,
  Actor,
  AgentKind,
  AgentSession,
  Decision,
  PermissionRequest,
  SessionDriver,
  SessionEvent,
  SessionVisit,
  Workspace,
} from "./journey/driver.ts";
export {
  runSessionJourney,
  type SessionScenario,
  sessionCheckpoints,
  sessionGaps,
  sessionScenarios,
} from "./journey/journey.ts";
export { sessionScript } from "./journey/prompts.ts";
