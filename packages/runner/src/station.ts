export { Outbox } from "./station/outbox.ts";
export { type Session, Station, type StationRequest } from "./station/station.ts";
