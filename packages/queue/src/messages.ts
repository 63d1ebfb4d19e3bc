// All that passes through the store, besides evidence. Whoever reads one of these checks it first.
import { resultSchema, runSchema } from "@seatrial/core/campaign";
import { z } from "zod";

/** It may become part of a key or of a file's name. */
const idSchema = z.string().regex(/^\w[\w-]{0,99}$/);
const nameSchema = z.string().max(300);

const servedCellSchema = z.object({
  locks: z.array(z.string()),
  budgetCents: z.number(),
  /** What the worker's machine lacks for the cell, by name: "the secret QA_KEY". */
  lacks: z.array(nameSchema),
});

/** What a worker can run. It is published once. */
export const offerSchema = z.object({
  version: z.literal(1),
  host: nameSchema,
  slots: z.int().positive(),
  suites: z.array(
    z.object({
      id: z.string(),
      definitionHash: z.string(),
      rehearsal: z.boolean(),
      slots: z.int().positive(),
      cells: z.record(z.string(), servedCellSchema),
    }),
  ),
});

export const beatSchema = z.object({
  /** `closing`: it takes no more cells, but it or its heir is still cleaning up. */
  state: z.enum(["serving", "closing"]),
  leaseMs: z.number().positive(),
  /** The slots in use, by campaign. */
  busy: z.record(z.string(), z.number()),
});

/** One attempt, addressed to one worker process. Its id is the attempt's tag. */
export const ticketSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{12}$/),
  workerId: idSchema,
  cellId: resultSchema.shape.cellId,
  attempt: z.int().positive(),
});

export const orderSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("attempt"),
    campaignId: idSchema,
    rehearsal: z.boolean(),
    /** The definition hash of each of the campaign's suites. */
    hashes: z.array(z.string()),
    ticket: ticketSchema,
    /** The campaign's epoch when the order was sent. The attempt may begin in no other. */
    epoch: z.string(),
    /** An order is repeated until it is answered. In a new round, an answer that was given is given again. */
    round: idSchema,
  }),
  z.object({ type: z.literal("review"), campaignId: idSchema }),
  z.object({ type: z.literal("close"), campaignId: idSchema }),
]);

const parcelSchema = z.object({
  id: idSchema,
  files: z.array(z.object({ name: z.string(), size: z.int().nonnegative() })),
});

export const reportSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), ticketId: idSchema }),
  z.object({ type: z.literal("checkpoint"), ticketId: idSchema, name: nameSchema }),
  z.object({ type: z.literal("teardown"), ticketId: idSchema, name: nameSchema }),
  /** The worker has not begun the attempt, and never will. */
  z.object({ type: z.literal("declined"), ticketId: idSchema, reason: z.enum(["busy", "unfit"]) }),
  /** Without a parcel, the attempt ran but its evidence cannot be had. */
  z.object({ type: z.literal("finished"), ticketId: idSchema, parcel: parcelSchema.optional() }),
  /** The worker has torn down all that it held for the campaign. `isFinal`: it is dead, and nothing more will come. */
  z.object({
    type: z.literal("parted"),
    workerId: idSchema,
    runs: z.array(runSchema.extend({ runId: idSchema })),
    isFinal: z.boolean(),
  }),
]);

export type Offer = z.infer<typeof offerSchema>;
export type Beat = z.infer<typeof beatSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type Order = z.infer<typeof orderSchema>;
export type AttemptOrder = Extract<Order, { type: "attempt" }>;
export type Parcel = z.infer<typeof parcelSchema>;
export type Report = z.infer<typeof reportSchema>;

/** Gives `undefined` for anything but JSON of that shape. */
export function decode<Value>(schema: z.ZodType<Value>, text: string | null | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}
