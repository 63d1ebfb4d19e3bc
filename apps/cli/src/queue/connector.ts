import type { PreparedRun } from "@seatrial/runner";
import type { Supervision } from "../supervision.ts";
import { type AccessOptions, hideQueueAccess } from "./access.ts";
import type { DispatchOptions, RunQueue } from "./dispatch.ts";

/** Gives the function that connects a prepared run to its queue, and discards the run if it cannot. */
export function connector(
  options: AccessOptions & DispatchOptions,
  { redactor, signal }: Supervision,
): (prepared: PreparedRun) => Promise<RunQueue> {
  const addressFor = hideQueueAccess(options, redactor);
  // BullMQ loads while the executor does.
  const loading = import("./dispatch.ts");
  return async (prepared) => {
    try {
      return await (await loading).connectRun(await addressFor(prepared.config), prepared, options, signal);
    } catch (error) {
      await prepared.discard();
      throw error;
    }
  };
}
