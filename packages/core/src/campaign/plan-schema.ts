import * as z from "zod";
import { isCellId } from "../catalog/id.ts";

const axisValue = z.union([z.string(), z.number(), z.boolean()]);
// As a `z.record` this was the slowest part of reading a plan.
export const axesSchema = z.object({}).catchall(axisValue);
export const cellIdSchema = z.string().refine(isCellId);

/** The git revision of the folder that the run was started in: `null` outside a repository. */
export const sourceSchema = z.object({ revision: z.string().nullable(), dirty: z.boolean() });

const suiteSchema = z.object({
  id: z.string(),
  description: z.string().optional(),
  /** As given to `--suite`: a built-in name, or a path from `workFolder`. */
  source: z.string(),
  definitionHash: z.string(),
  axes: z.array(z.object({ name: z.string(), values: z.array(axisValue) })),
  paid: z.boolean(),
  timeoutMs: z.number(),
  concurrency: z.number(),
  codes: z.record(z.string(), z.object({ meaning: z.string(), nextStep: z.string() })),
});

const cellSchema = z.object({
  id: cellIdSchema,
  suiteId: z.string(),
  axes: axesSchema,
  selected: z.boolean(),
  required: z.boolean(),
  expectedFailure: z.boolean(),
  /** In a sharded plan, the shard (from 1) that runs this selected cell. */
  shard: z.int().positive().optional(),
  locks: z.array(z.string()),
  requires: z.object({
    secrets: z.array(z.string()).optional(),
    commands: z.array(z.string()).optional(),
    install: z.string().optional(),
    attended: z.boolean().optional(),
    browser: z.boolean().optional(),
    unbounded: z.array(z.string()).optional(),
    settings: z.array(z.string()).optional(),
  }),
  /** The most that the cell may spend: 0 in a rehearsal, or in a suite that is not paid. */
  budgetCents: z.number().nonnegative(),
});

const gapSchema = z.object({
  id: z.string(),
  suiteId: z.string(),
  /** Present when the gap is a combination of the matrix. */
  axes: axesSchema.optional(),
  reason: z.string(),
});

/** `plan.json`: every supported cell of the campaign's suites, and which of them are to run. */
export const planSchema = z.object({
  schema: z.literal("seatrial.plan"),
  version: z.literal(1),
  campaignId: z.string(),
  /** The same for every shard of one plan, on any machine. */
  planHash: z.string(),
  createdAt: z.iso.datetime(),
  rehearsal: z.boolean(),
  source: sourceSchema,
  shard: z.object({ index: z.int().positive(), count: z.int().positive() }).optional(),
  /** This campaign's share of `--max-cents`. */
  maxCents: z.number().nonnegative().optional(),
  /** How the run was started, for `--resume` and for the commands that reports suggest. */
  invocation: z.object({
    command: z.string(),
    /** The working folder, from the campaign's folder. */
    workFolder: z.string(),
    configFile: z.string().optional(),
  }),
  suites: z.array(suiteSchema),
  cells: z.array(cellSchema),
  gaps: z.array(gapSchema),
});

export type Plan = z.infer<typeof planSchema>;
export type PlannedSuite = z.infer<typeof suiteSchema>;
export type PlannedCell = z.infer<typeof cellSchema>;
export type Gap = z.infer<typeof gapSchema>;
