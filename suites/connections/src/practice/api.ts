import type { HttpClient, SuiteContext } from "@seatrial/core";
import { z } from "zod";
import type { Company, PlatformApi, ProviderSignIn } from "../journey/platform-api.ts";

const id = z.string().regex(/^\w{1,80}$/);
const amount = z.number().nonnegative().optional();
const named = z.object({ id, name: z.string(), status: z.string() });

const healthSchema = z.object({ commit: z.string(), deploymentMode: z.string() });
const companySchema = named.transform(({ id, name, status }) => ({ id, name, isArchived: status === "archived" }));
const signInSchema = named.extend({
  status: z.enum(["open", "connected", "cancelled"]).transform((status) => (status === "cancelled" ? "ended" : status)),
  connectionId: id.optional(),
});
const connectionSchema = named
  .extend({
    method: z.enum(["api_key", "subscription"]),
    provider: z.string(),
    route: z.enum(["api-key", "openrouter", "chat", "subscription"]),
    baseURL: z.string(),
  })
  .transform((connection) => ({ ...connection, isUsable: connection.status === "connected" }));
const agentSchema = named
  .extend({ harness: z.string(), generation: z.string(), model: z.string(), connectionId: id, environmentId: id })
  .transform((agent) => ({ ...agent, isActive: agent.status === "active" }));
const runSchema = z.object({
  id,
  status: z
    .enum(["running", "succeeded", "failed", "cancelled"])
    .transform((status) => (status === "running" ? "active" : status)),
  connectionId: id,
  environmentId: id,
  usage: z.object({ costCents: amount, inputTokens: amount, outputTokens: amount }),
});
const logEntrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("tool_call"), exitCode: z.number().nullable(), output: z.string() }),
  z.object({ type: z.literal("error"), text: z.string() }),
]);
const attachmentSchema = z.object({ id, fileName: z.string(), agentId: id, runId: id });

export function practiceApi(http: HttpClient, { rehearsal }: SuiteContext): PlatformApi {
  const inside = (company: Company, path: string): string => `/api/companies/${company.id}/${path}`;
  const list = async <Item>(path: string, schema: z.ZodType<Item>): Promise<Item[]> =>
    (await http.request(path)).json(z.array(schema));
  // What is not there needs no removing.
  const change = (method: string, path: string): Promise<unknown> => http.request(path, { method, accept: [200, 404] });
  const listSignIns = (company: Company) => list(inside(company, "sign-ins"), signInSchema);

  return {
    async identify() {
      const { commit, deploymentMode } = (await http.request("/api/health")).json(healthSchema);
      return { revision: commit, deploymentMode };
    },
    isSignedIn: async () => (await http.request("/api/me", { accept: [200, 401] })).status === 200,
    findLack: async ({ route }) =>
      route === "subscription" && !rehearsal ? { code: "subscription_is_pretend" } : undefined,

    listCompanies: () => list("/api/companies", companySchema),
    createCompany: async (json) => (await http.request("/api/companies", { json })).json(companySchema),
    archiveCompany: (company) => change("POST", inside(company, "archive")),
    listEnvironments: (company) => list(inside(company, "environments"), z.object({ id, kind: z.string() })),

    readSignIn: async (company, id): Promise<ProviderSignIn> =>
      (await listSignIns(company)).find((signIn) => signIn.id === id) ?? { id, status: "ended" },
    findSignIns: async (company, name) => (await listSignIns(company)).filter((signIn) => signIn.name === name),
    cancelSignIn: (company, id) => change("POST", inside(company, `sign-ins/${id}/cancel`)),
    listConnections: (company) => list(inside(company, "connections"), connectionSchema),
    revokeConnection: (company, id) => change("DELETE", inside(company, `connections/${id}`)),

    listAgents: (company) => list(inside(company, "agents"), agentSchema),
    pauseAgent: (company, id) => change("POST", inside(company, `agents/${id}/pause`)),
    deleteAgent: (company, id) => change("DELETE", inside(company, `agents/${id}`)),
    listRuns: (company, agentId) => list(inside(company, `agents/${agentId}/runs`), runSchema),
    cancelRun: (company, id) => change("POST", inside(company, `runs/${id}/cancel`)),
    async readRunLog(company, runId) {
      const log = await list(inside(company, `runs/${runId}/log`), logEntrySchema);
      const errors = log.flatMap((entry) =>
        entry.type === "error" ? [entry.text] : entry.exitCode === 0 ? [] : [entry.output],
      );
      return { isAvailable: true, finishedToolCalls: log.filter(({ type }) => type === "tool_call").length, errors };
    },

    listAttachments: (company, task) => list(inside(company, `tasks/${task.id}/attachments`), attachmentSchema),
    download: async (company, { id }) => (await http.request(inside(company, `attachments/${id}`))).bytes,
  };
}
