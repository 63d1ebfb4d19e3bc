export { Coordinator } from "./coordinator/coordinator.ts";
export { survey } from "./coordinator/survey.ts";
export type { Offer } from "./messages.ts";
export { type Address, parseAddress } from "./store/address.ts";
export { Store } from "./store/store.ts";
export { handOver } from "./worker/hand-over.ts";
export type { Estate, Machine } from "./worker/machine.ts";
export { serveQueue } from "./worker/worker.ts";
