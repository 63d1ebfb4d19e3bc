export { Outbox } from "./station/outbox.ts";
export { Station } from "./station/station.ts";
