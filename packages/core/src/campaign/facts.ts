import * as z from "zod";

export const codeSchema = z.string().regex(/^[a-z][a-z0-9_]{0,79}$/);
/** An id or a name. The limit keeps transcripts and error text out of results. */
const nameSchema = z.string().max(300);
const count = z.number().nonnegative();
const scalar = z.union([nameSchema, z.number(), z.boolean(), z.null()]);

const targetSchema = z.strictObject({
  mode: z.enum(["managed-local", "attach"]),
  /** What kind of system it is, such as `paperclip`. */
  name: nameSchema.optional(),
  /** Left out for a managed target, whose port differs on each run. */
  origin: nameSchema.optional(),
  revision: nameSchema.optional(),
  version: nameSchema.optional(),
  deploymentMode: nameSchema.optional(),
});

const tokens = {
  inputTokens: count.optional(),
  outputTokens: count.optional(),
  cachedInputTokens: count.optional(),
};

const usageSchema = z.strictObject({
  model: z.strictObject({
    /** `partial`: some spend has no record. `unpriced`: tokens are known and their price is not. */
    status: z.enum(["reported", "estimated", "partial", "unpriced", "unavailable"]),
    /** Left out when unknown, which is not zero. */
    costCents: count.optional(),
    calls: count.optional(),
    ...tokens,
  }),
  runtime: z
    .strictObject({
      status: z.enum(["reported", "estimated", "unavailable", "not_metered"]),
      costCents: count.optional(),
      durationMs: count.optional(),
    })
    .optional(),
});

const providerCallSchema = z.strictObject({
  /** A side call, such as a title, is not part of the turn. */
  kind: z.enum(["turn", "side"]),
  status: count.optional(),
  code: codeSchema.optional(),
  requestedModel: nameSchema.optional(),
  answeredModel: nameSchema.optional(),
  ...tokens,
  costCents: count.optional(),
  firstByteMs: count.optional(),
  durationMs: count,
});

/** What a suite may record about an attempt. */
export const factsSchema = z
  .strictObject({
    target: targetSchema,
    provider: nameSchema,
    model: nameSchema,
    agent: z.strictObject({
      name: nameSchema,
      version: nameSchema.optional(),
      configuration: z.record(nameSchema, scalar).optional(),
    }),
    /** Whether a credential relay was in the path. */
    relayed: z.boolean(),
    /** Whether the agent ran in a sandbox. */
    confined: z.boolean(),
    browserFreshness: z.enum(["signed-in", "signed-out"]),
    usage: usageSchema,
    runIds: z.array(nameSchema),
    /** Closed codes. An empty list means that the cause is unknown. */
    diagnostics: z.array(codeSchema),
    runs: z.array(
      z.strictObject({ id: nameSchema, status: nameSchema, logAvailable: z.boolean(), codes: z.array(codeSchema) }),
    ),
    /** Things worth knowing about the target that do not decide the outcome. */
    findings: z.array(
      z.strictObject({ code: codeSchema, path: z.string().max(1000).optional(), label: nameSchema.optional() }),
    ),
    providerCalls: z.array(providerCallSchema),
    effects: z.array(z.strictObject({ name: nameSchema, size: count, sha256: z.string().length(64) })),
    /** Anything else that is a number, a flag, an id or a list of those. */
    details: z.record(nameSchema, z.union([scalar, z.array(scalar)])),
  })
  .partial();

export type Facts = z.infer<typeof factsSchema>;
export type TargetIdentity = z.infer<typeof targetSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type ProviderCall = z.infer<typeof providerCallSchema>;
