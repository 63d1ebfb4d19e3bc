import { cancelRun } from "./agent/run.ts";
import { download, json } from "./http/reply.ts";
import type { Routes } from "./http/router.ts";
import { add, type Company, type Connection, ENVIRONMENT, find, newCompany, PROVIDERS } from "./records.ts";

const COMPANY = "/api/companies/:company";
const DONE = json({ ok: true });

export const openApiRoutes: Routes = {
  "GET /api/health": ({ platform: { revision, deploymentMode } }) => json({ commit: revision, deploymentMode }),
};

/** Reads and removes. Connections, agents and tasks are made through the pages alone. */
export const apiRoutes: Routes = {
  "GET /api/me": () => json({ name: "operator" }),
  "GET /api/companies": ({ platform }) => json(platform.companies.map(companyView)),
  "POST /api/companies": ({ platform, field, optional }) => {
    const company = add(platform.companies, newCompany(field("name"), Number(optional("budgetCents")) || 0));
    return json(companyView(company), 201);
  },
  [`POST ${COMPANY}/archive`]: ({ company }) => {
    company.status = "archived";
    return DONE;
  },
  [`GET ${COMPANY}/environments`]: () => json([ENVIRONMENT]),

  [`GET ${COMPANY}/sign-ins`]: ({ company }) =>
    json(company.signIns.map(({ id, name, status, connectionId }) => ({ id, name, status, connectionId }))),
  [`POST ${COMPANY}/sign-ins/:id/cancel`]: ({ company, id }) => {
    const signIn = find(company.signIns, id);
    if (signIn.status === "open") signIn.status = "cancelled";
    return DONE;
  },
  [`GET ${COMPANY}/connections`]: ({ company }) => json(company.connections.map(connectionView)),
  [`DELETE ${COMPANY}/connections/:id`]: ({ platform, company, id }) => {
    const connection = find(company.connections, id);
    if (platform.fault !== "revoke-fails") Object.assign(connection, { status: "revoked", apiKey: undefined });
    return DONE;
  },

  [`GET ${COMPANY}/agents`]: ({ company }) =>
    json(company.agents.map((agent) => ({ ...agent, harness: "skipper", generation: "native" }))),
  [`POST ${COMPANY}/agents/:id/pause`]: ({ company, id }) => {
    find(company.agents, id).status = "paused";
    return DONE;
  },
  [`DELETE ${COMPANY}/agents/:id`]: ({ company, id }) => {
    for (const run of company.runs) if (run.agentId === id) cancelRun(run);
    company.agents = company.agents.filter((agent) => agent.id !== id);
    company.runs = company.runs.filter(({ agentId }) => agentId !== id);
    return DONE;
  },
  [`GET ${COMPANY}/agents/:id/runs`]: ({ company, id }) => {
    const runs = company.runs.filter(({ agentId }) => agentId === id);
    return json(
      runs.map(({ id, status, connectionId, environmentId, usage }) => ({
        id,
        status,
        connectionId,
        environmentId,
        usage,
      })),
    );
  },
  [`GET ${COMPANY}/runs/:id/log`]: ({ company, id }) => json(find(company.runs, id).log),
  [`POST ${COMPANY}/runs/:id/cancel`]: ({ company, id }) => {
    cancelRun(find(company.runs, id));
    return DONE;
  },

  [`GET ${COMPANY}/tasks/:id/attachments`]: ({ company, id }) =>
    json(company.attachments.filter(({ taskId }) => taskId === id).map(({ bytes: _bytes, ...view }) => view)),
  [`GET ${COMPANY}/attachments/:id`]: ({ company, id }) => download(find(company.attachments, id)),
};

function companyView({ id, name, budgetCents, status }: Company): object {
  return { id, name, budgetCents, status };
}

function connectionView({ id, name, route, baseURL, status }: Connection): object {
  const method = route === "subscription" ? "subscription" : "api_key";
  return { id, name, method, provider: PROVIDERS[route].provider, route, baseURL, status };
}
