import type { PreparedRun } from "@seatrial/runner";
import type { Supervision } from "../supervision.ts";
import { type AccessOptions, hideQueueAccess } from "./access.ts";
import type { DispatchOptions, RunQueue } from "./dispatch.ts";

/** Gives the function that connects a run to its queue, and discards the run if it cannot. */
export function connector(
  options: AccessOptions & DispatchOptions,
  { redactor, signal }: Supervision,
): (preparing: Promise<PreparedRun>) => Promise<RunQueue> {
  const addressFor = hideQueueAccess(options, redactor);
  return async (preparing) => {
    // BullMQ loads while the executor does.
    const [prepared, { connectRun }] = await Promise.all([preparing, import("./dispatch.ts")]);
    try {
      return await connectRun(await addressFor(prepared.config), prepared, options, signal);
    } catch (error) {
      await prepared.discard();
      throw error;
    }
  };
}
