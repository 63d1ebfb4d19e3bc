import {
  type ApiRoute,
  fitsInHeader,
  type Relay,
  type RouteAnswer,
  readCredentials,
  rehearsalRoute,
  resolveRoute,
} from "@seatrial/provider";
import * as fixtures from "../fixtures.ts";
import { type AgentsCell, routeQueryOf } from "../matrix.ts";

export interface OpenRoute {
  relay: Relay;
  /** The key and the secret headers, none of which may reach the agent. */
  secrets: string[];
}

/** The cell's route, or a block that names what the config lacks. It reads no key. */
export async function chooseRoute(cell: AgentsCell): Promise<ApiRoute> {
  const query = routeQueryOf(cell.axes, cell);
  if (!cell.rehearsal) return accept(cell, resolveRoute(query));

  const rehearseAt = (url: string): ApiRoute => accept(cell, rehearsalRoute({ ...query, url }));
  const { credentialEnv } = rehearseAt("http://127.0.0.1");
  const model = await cell.create(fixtures.scriptedModel, credentialEnv && (await cell.secret(credentialEnv)));
  return rehearseAt(model.url);
}

export async function openRoute(cell: AgentsCell, route: ApiRoute): Promise<OpenRoute> {
  const { apiKey, headers, secretHeaders } = await readCredentials(route, (name) => headerSecret(cell, name));
  const { prices, maxCalls, maxTokens } = cell.options;
  const limits = { budgetCents: cell.config.budgetCents, maxCalls, maxTokens };
  const relay = await cell.create(fixtures.relay, { route, apiKey, headers, secretHeaders, prices, ...limits });
  return { relay, secrets: [apiKey ?? [], Object.values(secretHeaders)].flat() };
}

async function headerSecret(cell: AgentsCell, name: string): Promise<string> {
  const value = await cell.secret(name);
  return fitsInHeader(value) ? value : cell.block("missing_credential", "credential_malformed", { subject: name });
}

function accept(cell: AgentsCell, answer: RouteAnswer): ApiRoute {
  // Subscription routes are gaps, so no cell has one.
  if (answer.ok) return answer.route as ApiRoute;
  return cell.block("missing_credential", answer.code, { subject: answer.nextStep });
}
