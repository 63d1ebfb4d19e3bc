import { enableCompileCache } from "node:module";
import { installation } from "./installation.ts";

enableCompileCache();
const { serveSupervisor } = await import("@seatrial/runner/executor");
serveSupervisor(installation);
