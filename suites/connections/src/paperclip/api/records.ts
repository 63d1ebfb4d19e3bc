// Paperclip's records, as far as the journey needs them, and what they are in the journey's terms.
import { z } from "zod";
import type { Agent, Attachment, Company, Connection, Run } from "../../journey/platform-api.ts";
import { NATIVE_ADAPTER } from "../catalog.ts";

/** Ids go into paths. */
export const id = z.string().regex(/^[\w-]{1,100}$/);
const optional = <Shape extends z.ZodType>(shape: Shape) => shape.nullish().transform((value) => value ?? undefined);
const text = optional(z.string());
const amount = optional(z.number().nonnegative());

export const healthRecord = z.object({ deploymentMode: z.string(), version: text, commit: text });

export const companyRecord = z
  .object({ id, name: z.string(), issuePrefix: id, status: z.string() })
  .transform(({ id, name, issuePrefix, status }): Company => {
    return { id, name, slug: issuePrefix, isArchived: status === "archived" };
  });

export const environmentRecord = z.object({
  id,
  driver: z.string(),
  status: z.string(),
  config: optional(z.object({ provider: text })),
});

export const settingsRecord = z.object({ defaultEnvironmentId: text });

const routing = z.object({
  kind: z.string(),
  protocol: z.enum(["responses", "messages", "chat", "bedrock"]),
  baseUrl: text,
  region: text,
});

const connectionRecord = z.object({
  id,
  name: z.string(),
  provider: z.string(),
  method: z.enum(["api_key", "subscription"]),
  status: z.string(),
  grantId: text,
  ownership: text,
  isDefault: optional(z.boolean()),
  routing: optional(routing),
});
export const connectionList = z
  .object({ connections: z.array(connectionRecord) })
  .transform((list) => list.connections);
type ConnectionRecord = z.infer<typeof connectionRecord>;

export function toConnection({ id, name, method, status, routing, ...record }: ConnectionRecord): Connection {
  // A routed connection is filed under the vendor whose protocol it speaks.
  const provider = routing?.kind ?? record.provider;
  const vendorRoute = method === "subscription" ? "subscription" : "api-key";
  const route = provider === "openrouter" ? provider : (routing?.protocol ?? vendorRoute);
  const address = { baseURL: routing?.baseUrl, region: routing?.region };
  // One that needs attention, or has expired, still holds its credential.
  return { id, name, method, provider, route, ...address, isUsable: status !== "revoked" };
}

export const agentRecord = z.object({
  id,
  name: z.string(),
  status: z.string(),
  adapterType: z.string(),
  adapterConfig: z.object({ model: text, provider: text, acpxAgent: text }).prefault({}),
  runtimeConfig: z.object({ aiConnection: optional(z.object({ provider: text, connectionId: text })) }).prefault({}),
  defaultEnvironmentId: text,
});

export function toAgent(
  { id, name, status, adapterType, adapterConfig, runtimeConfig, defaultEnvironmentId }: z.infer<typeof agentRecord>,
  defaults: { connections: ConnectionRecord[]; environmentId: string | undefined },
): Agent {
  const isNative = adapterType === NATIVE_ADAPTER;
  const nativeHarness = adapterConfig.provider === "acpx" ? adapterConfig.acpxAgent : adapterConfig.provider;
  const harness = isNative ? (nativeHarness ?? "") : adapterType.replace(/_local$/, "");
  const binding = runtimeConfig.aiConnection;
  // A personal connection is bound without an id: the runs use the person's default for that provider.
  const personal = defaults.connections.find(({ isDefault, provider }) => isDefault && provider === binding?.provider);
  return {
    id,
    name,
    harness,
    generation: isNative ? "native" : "legacy",
    model: harness === "opencode" ? adapterConfig.model?.replace(/^(openrouter|paperclip)\//, "") : adapterConfig.model,
    connectionId: binding?.connectionId ?? personal?.id,
    environmentId: defaultEnvironmentId ?? defaults.environmentId,
    isActive: status !== "paused" && status !== "terminated",
  };
}

export const runRecord = z.object({
  id,
  status: z.string(),
  error: text,
  errorCode: text,
  stderrExcerpt: text,
  usageJson: optional(
    z.object({
      costUsd: amount,
      costStatus: text,
      inputTokens: amount,
      outputTokens: amount,
      cachedInputTokens: amount,
    }),
  ),
  runnerProfileJson: optional(z.object({ adapterDispatch: optional(z.object({ adapterType: text })) })),
  contextSnapshot: optional(
    z.object({
      issueId: optional(id),
      aiConnection: optional(z.object({ connectionId: text })),
      paperclipEnvironment: optional(z.object({ id: text })),
    }),
  ),
});
export type RunRecord = z.infer<typeof runRecord>;

const ENDINGS: Record<string, Run["status"]> = {
  succeeded: "succeeded",
  failed: "failed",
  timed_out: "failed",
  interrupted: "failed",
  cancelled: "cancelled",
};

// A runner that crashes later has the same `errorCode`, but its error does not begin like this.
const RUNNER_DID_NOT_START = /^runner_local_connect_failed: runnerd (exited unexpectedly|process failed)/;

export function toRun({ id, status, error = "", errorCode, usageJson, contextSnapshot }: RunRecord): Run {
  const { costUsd, costStatus, ...tokens } = usageJson ?? {};
  // The native runner "reports" $0 for a model that it has no price for.
  const costCents = costUsd && costStatus !== "unpriced" ? costUsd * 100 : undefined;
  return {
    id,
    status: ENDINGS[status] ?? "active",
    errorCode,
    lack: RUNNER_DID_NOT_START.test(error) ? { code: "native_runner_unusable" } : undefined,
    connectionId: contextSnapshot?.aiConnection?.connectionId,
    environmentId: contextSnapshot?.paperclipEnvironment?.id,
    usage: { costCents, ...tokens },
  };
}

export const wakeList = z.object({ events: z.array(z.object({ status: text })) });

export const attachmentRecord = z
  .object({ id, originalFilename: text, createdByAgentId: text, originatingRunId: text })
  .transform(({ id, originalFilename = "", createdByAgentId, originatingRunId }): Attachment => {
    return { id, fileName: originalFilename, agentId: createdByAgentId, runId: originatingRunId };
  });
