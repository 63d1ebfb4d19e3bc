import type { HttpClient, SuiteContext } from "@seatrial/core";
import { CellFailure } from "@seatrial/core/catalog";
import { z } from "zod";
import type { Company, Environment, PlatformApi, Run } from "../../journey/platform-api.ts";
import { findLack } from "./capabilities.ts";
import { findMissingCli } from "./environment-test.ts";
import * as records from "./records.ts";
import { restoreConnector } from "./reuse.ts";
import { readRunLog } from "./run-log.ts";
import { cancelSignIn, readSignIn } from "./sign-ins.ts";

const MAX_RUNS = 200;
/** A wake that waits for the task's last run to let go of it, which happens some time after that run has ended. */
const PUT_OFF = "deferred_issue_execution";

export function companyPath({ id }: Pick<Company, "id">): string {
  return `/api/companies/${id}`;
}

export function createApi(http: HttpClient, { config: { target } }: SuiteContext): PlatformApi {
  const get = async <Shape>(path: string, shape: z.ZodType<Shape>): Promise<Shape> =>
    (await http.request(path)).json(shape);
  const post = (path: string): Promise<unknown> => http.request(path, { json: {} });
  const connectionsOf = (company: Company) => get(`${companyPath(company)}/ai-connections`, records.connectionList);

  return {
    async identify() {
      const { deploymentMode, version, commit } = await get("/api/health", records.healthRecord);
      // An npm release reports the commit of whatever repository it was started in.
      const isRelease = target.mode === "attach" && target.expectedCommit === undefined;
      return { deploymentMode, version, revision: isRelease ? undefined : commit };
    },
    isSignedIn: async () => (await http.request("/api/companies", { accept: [200, 401, 403] })).status === 200,
    findLack: (axes, { isManaged }) => findLack(http, axes, isManaged),

    listCompanies: () => get("/api/companies", z.array(records.companyRecord)),
    async createCompany({ name, budgetCents }) {
      const json = { name, budgetMonthlyCents: budgetCents };
      return (await http.request("/api/companies", { json })).json(records.companyRecord);
    },
    archiveCompany: (company) => post(`${companyPath(company)}/archive`),
    listEnvironments: (company) => listEnvironments(http, company),

    // A managed server's programs are known without asking.
    findLackIn: async (company, environment, { agent }) =>
      target.mode === "attach" ? findMissingCli(http, companyPath(company), environment, agent) : undefined,
    readSignIn: (company, id) => readSignIn(http, companyPath(company), id),
    cancelSignIn: (company, id) => cancelSignIn(http, companyPath(company), id),
    listConnections: async (company) => (await connectionsOf(company)).map(records.toConnection),
    async revokeConnection(_company, id) {
      const reply = await http.request(`/api/tool-connections/${id}`, { method: "DELETE", accept: [200, 404] });
      if (target.mode === "attach" && target.companyId !== undefined) await restoreConnector(http, reply.json());
    },

    async listAgents(company) {
      const [agents, connections, environmentId] = await Promise.all([
        get(`${companyPath(company)}/agents`, z.array(records.agentRecord)),
        connectionsOf(company),
        defaultEnvironmentId(http, company),
      ]);
      return agents.map((agent) => records.toAgent(agent, { connections, environmentId }));
    },
    // Setting the status instead would leave a run alive, and is refused for a broken agent.
    pauseAgent: (_company, id) => post(`/api/agents/${id}/pause`),
    async deleteAgent(_company, id) {
      const { status } = await http.request(`/api/agents/${id}`, { method: "DELETE", accept: [200, 204, 404, 500] });
      // The release cannot delete an agent that has done work. Terminating it is final too, and takes it off the list.
      if (status === 500) await post(`/api/agents/${id}/terminate`);
    },
    async listRuns(company, agentId) {
      const path = `${companyPath(company)}/heartbeat-runs?agentId=${agentId}&limit=${MAX_RUNS}`;
      const listed = (await get(path, z.array(records.runRecord))).map(records.toRun);
      if (listed.length >= MAX_RUNS) throw new CellFailure("run_limit_exceeded");
      // The list does not say which connection a run used.
      const inFull = async (run: Run): Promise<Run> =>
        run.status === "active" ? run : records.toRun(await get(`/api/heartbeat-runs/${run.id}`, records.runRecord));
      return Promise.all(listed.toReversed().map(inFull));
    },
    async hasQueuedWork(_company, task) {
      const reply = await http.request(`/api/issues/${task.id}/diagnostics/wakes`, { accept: [200, 403, 404] });
      return reply.status === 200 && reply.json(records.wakeList).events.some(({ status }) => status === PUT_OFF);
    },
    cancelRun: (_company, id) => post(`/api/heartbeat-runs/${id}/cancel`),
    readRunLog: (_company, runId) => readRunLog(http, runId),

    listAttachments: async (_company, task) =>
      (await get(`/api/issues/${task.id}/attachments`, z.array(records.attachmentRecord))).toReversed(),
    download: async (_company, { id }) => (await http.request(`/api/attachments/${id}/content`)).bytes,
  };
}

/** Where an agent runs unless it names an environment. */
export async function defaultEnvironmentId(http: HttpClient, company: Company): Promise<string | undefined> {
  const { defaultEnvironmentId } = (await http.request("/api/instance/settings")).json(records.settingsRecord);
  return defaultEnvironmentId ?? (await listEnvironments(http, company)).find(({ kind }) => kind === "local")?.id;
}

async function listEnvironments(http: HttpClient, company: Company): Promise<Environment[]> {
  const all = (await http.request(`${companyPath(company)}/environments`)).json(z.array(records.environmentRecord));
  return all
    .filter(({ status }) => status === "active")
    .map(({ id, driver, config }) => ({ id, kind: (driver === "sandbox" && config?.provider) || driver }));
}
