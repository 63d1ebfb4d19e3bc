import type { SuiteContext } from "@seatrial/core/catalog";
import type { Target } from "@seatrial/core/config";
import { z } from "zod";

const id = z
  .string()
  .trim()
  .regex(/^[\w.:-]{1,128}$/, "must be 1 to 128 letters, digits and . _ : -");

const actorSchema = z.strictObject({ tenantId: id, actorId: id, filesAgentId: id, shellAgentId: id });

export type ManagedActor = z.infer<typeof actorSchema>;

function areTwoPairs(actors: ManagedActor[]): boolean {
  const tenants = [...Map.groupBy(actors, ({ tenantId }) => tenantId).values()];
  const isPair = (members: ManagedActor[]): boolean =>
    members.length === 2 && members[0]?.actorId !== members[1]?.actorId;
  return tenants.length === 2 && tenants.every(isPair);
}

const managedSchema = z.strictObject({
  actors: z.array(actorSchema).refine(areTwoPairs, "must be four different actors, two in each of two tenants."),
  timeoutSeconds: z.int().min(1).max(120).default(60),
});

export const optionsSchema = z.strictObject({
  /** The provider route of a `qwen serve` that Seatrial starts. */
  route: z.string().trim().min(1).default("chat"),
  /** Its presence says that the attached target is the managed server. */
  managed: managedSchema.optional(),
});

export type Options = z.infer<typeof optionsSchema>;
export type Server = "serve" | "managed";
export type Attachment = Extract<Target, { mode: "attach" }> & { tokenEnv: string };

const DEFAULT_TOKEN_ENV = { serve: "QWEN_SERVER_TOKEN", managed: "QWEN_MANAGED_AGENT_AUTH_SIGNING_KEY" };

/** The attached target, if it is that server. */
export function attachmentOf(
  server: Server,
  { config: { target }, options }: SuiteContext<Options>,
): Attachment | undefined {
  if (target.mode !== "attach" || server !== (options.managed ? "managed" : "serve")) return undefined;
  return { ...target, tokenEnv: target.tokenEnv ?? DEFAULT_TOKEN_ENV[server] };
}
