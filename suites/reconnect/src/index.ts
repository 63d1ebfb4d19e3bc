export { reconnectCodes } from "./journey/codes.ts";
export type { CommandResult, Part, ReconnectDriver, Service, Site } from "./journey/driver.ts";
export { reconnectCheckpoints, runReconnectJourney } from "./journey/journey.ts";
export { ProcessService } from "./journey/service.ts";
export { makeLocalSite } from "./journey/site.ts";
