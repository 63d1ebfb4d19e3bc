export { serveSupervisor } from "./executor/serve.ts";
