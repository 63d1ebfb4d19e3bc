import * as z from "zod";
import { codeSchema, factsSchema } from "./facts.ts";
import { BLOCK_OUTCOMES, FAILURE_CLASSES, WAIT_KINDS } from "./outcomes.ts";
import { axesSchema, cellIdSchema, sourceSchema } from "./plan-schema.ts";

const milliseconds = z.number().nonnegative();

const checkpointSchema = z.object({
  name: z.string(),
  status: z.enum(["passed", "failed", "not_reached"]),
  /** Since the attempt began. Absent if the checkpoint never started. */
  startMs: milliseconds.optional(),
  durationMs: milliseconds,
});

const waitSchema = z.object({
  kind: z.enum(WAIT_KINDS),
  outcome: z.enum(["completed", "timed_out", "abandoned"]),
  startMs: milliseconds,
  durationMs: milliseconds,
});

export const resourceSchema = z.object({
  fixture: z.string(),
  tag: z.string(),
  /** The receipt's `id`, or the receipt itself if that is a string or a number. */
  id: z.string().optional(),
  status: z.enum(["removed", "retained", "not_created", "failed", "unknown"]),
  code: codeSchema.optional(),
  /** What the code is about, if that is not the fixture itself. */
  subject: z.string().optional(),
  position: z.string().optional(),
});

/** `result.json`: one attempt of one cell. */
export const resultSchema = z.object({
  schema: z.literal("seatrial.result"),
  version: z.literal(1),
  campaignId: z.string(),
  cellId: cellIdSchema,
  suiteId: z.string(),
  axes: axesSchema,
  attempt: z.int().positive(),
  outcome: z.enum(["passed", "failed", "interrupted", ...BLOCK_OUTCOMES]),
  /** This field and the next five are absent from a pass. */
  code: codeSchema.optional(),
  failureClass: z.enum(FAILURE_CLASSES).optional(),
  subject: z.string().optional(),
  httpStatus: z.number().optional(),
  /** The checkpoint that was running when the attempt stopped. */
  checkpoint: z.string().optional(),
  position: z.string().optional(),
  cleanup: z.enum(["passed", "failed", "retained", "not_started"]),
  checkpoints: z.array(checkpointSchema),
  rehearsal: z.boolean(),
  assisted: z.boolean(),
  source: sourceSchema,
  definitionHash: z.string(),
  startedAt: z.iso.datetime(),
  durationMs: milliseconds,
  waits: z.array(waitSchema),
  resources: z.array(resourceSchema),
  ...factsSchema.shape,
});

export type AttemptResult = z.infer<typeof resultSchema>;
export type Outcome = AttemptResult["outcome"];
export type BlockOutcome = (typeof BLOCK_OUTCOMES)[number];
export type FailureClass = NonNullable<AttemptResult["failureClass"]>;
export type CheckpointResult = z.infer<typeof checkpointSchema>;
export type Wait = z.infer<typeof waitSchema>;
export type Resource = z.infer<typeof resourceSchema>;
