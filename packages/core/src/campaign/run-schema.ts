import * as z from "zod";
import { factsSchema } from "./facts.ts";
import { resourceSchema } from "./result-schema.ts";

/** `runs/<run id>.json`: what belongs to one `run` or `run --resume` of a campaign and to none of its attempts. */
export const runSchema = z.object({
  schema: z.literal("seatrial.run"),
  version: z.literal(1),
  runId: z.string(),
  startedAt: z.iso.datetime(),
  finishedAt: z.iso.datetime(),
  /** Why it ended before every cell had been tried. */
  stopReason: z.enum(["signal", "sign_in_timed_out", "budget_exhausted", "runner_died", "disk_error"]).optional(),
  /** Campaign-wide fixtures. One that is `failed` or `unknown` means that the campaign was not cleaned up. */
  resources: z.array(resourceSchema.extend({ suiteId: z.string().optional() })),
  findings: factsSchema.shape.findings.unwrap(),
});

export type RunRecord = z.infer<typeof runSchema>;
