import { CellBlocked, DeadlineError, waitFor } from "@seatrial/core/catalog";
import { NAME_PREFIX, nameFor } from "../fixtures/company.ts";
import { attachedTarget } from "../fixtures/target.ts";
import type { ConnectionCell, Platform } from "../journey.ts";
import type { Company, Environment, PlatformApi } from "../platform-api.ts";

const MAX_COMPANY_WAIT_MS = 30_000;

/** Makes the attempt's company, or takes the supplied one, and finds the cell's environment in it. */
export async function enterCompany(
  cell: ConnectionCell,
  { fixtures }: Platform,
  api: PlatformApi,
): Promise<{ company: Company; environment: Environment }> {
  const { companyId, environmentId } = attachedTarget(cell) ?? {};
  const { company } = await cell.create(fixtures.company, () =>
    companyId === undefined
      ? api.createCompany({ name: nameFor(cell), budgetCents: Math.ceil(cell.config.budgetCents) })
      : takeSupplied(cell, api, companyId),
  );
  const environment = (await api.listEnvironments(company)).find(
    ({ id, kind }) => kind === cell.axes.environment && id === (environmentId ?? id),
  );
  if (environment === undefined) {
    return cell.block("blocked_target", "environment_missing", { subject: cell.axes.environment });
  }
  cell.record({ details: { companyId: company.id, environmentId: environment.id } });
  return { company, environment };
}

async function takeSupplied(cell: ConnectionCell, api: PlatformApi, companyId: string): Promise<Company> {
  const blocked = (code: string): Error => new CellBlocked("blocked_target", code, { subject: companyId });
  const company = (await api.listCompanies()).find(({ id, isArchived }) => id === companyId && !isArchived);
  if (company === undefined) throw blocked("company_not_found");
  if (!company.name.startsWith(NAME_PREFIX)) throw blocked("company_not_for_qa");

  // What another campaign has made will be gone soon, so that alone is worth a wait.
  const timeoutMs = Math.min(MAX_COMPANY_WAIT_MS, cell.config.turnTimeoutMs);
  await waitFor({ timeoutMs, signal: cell.signal }, async () => {
    const [agents, connections] = await Promise.all([api.listAgents(company), api.listConnections(company)]);
    const inUse = [...agents.filter(({ isActive }) => isActive), ...connections.filter(({ isUsable }) => isUsable)];
    if (inUse.some(({ name }) => !name.startsWith(NAME_PREFIX))) throw blocked("company_in_use");
    return inUse.length === 0;
  }).catch((error) => Promise.reject(error instanceof DeadlineError ? blocked("company_in_use") : error));
  return company;
}
