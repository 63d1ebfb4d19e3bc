import type { SuiteContext } from "@seatrial/core";
import { type Route, rehearsalRoute, resolveRoute, routeKindOf } from "@seatrial/provider";
import type { ConnectionAxes } from "../driver.ts";
import type { ConnectionCell, Platform } from "../journey.ts";
import type { SelectedRoute } from "../platform-pages.ts";

export function isSubscription({ agent, route }: ConnectionAxes, { config }: SuiteContext): boolean {
  return routeKindOf({ agent, route, config }) === "subscription";
}

/** The variable that holds a live cell's key. */
export function credentialNameOf({ agent, route }: ConnectionAxes, context: SuiteContext): string | undefined {
  if (context.rehearsal) return undefined;
  const answer = resolveRoute({ agent, route, config: context.config });
  return answer.ok && answer.route.kind !== "subscription" ? answer.route.credentialEnv : undefined;
}

/** The cell's route and its key. Call it only once the target is verified. */
export async function selectRoute(
  cell: ConnectionCell,
  { fixtures }: Platform,
): Promise<{ route: SelectedRoute; apiKey?: string }> {
  if (isSubscription(cell.axes, cell) && !cell.config.browser.headed) {
    cell.block("awaiting_user", "sign_in_needs_person");
  }
  const scripted = await cell.use(fixtures.model);
  const route = resolve(cell, cell.axes.route, scripted?.url);
  const { kind, model } = route;
  if (route.kind === "subscription") {
    const provider = vendorOf(cell.axes.agent);
    return { route: { kind, method: "subscription", provider, model, baseURL: scripted?.subscriptionURL } };
  }
  // No platform's form takes them, and a pass without them would be about another route.
  if (Object.keys(route.headers).length > 0) cell.block("blocked_target", "route_headers_unsupported");
  const { provider, baseURL, format, auth, region, credentialEnv } = route;
  const apiKey = credentialEnv && (scripted?.apiKey ?? (await cell.secret(credentialEnv)));
  return { route: { kind, method: "api_key", provider, model, baseURL, api: { format, auth, region } }, apiKey };
}

function resolve(cell: ConnectionCell, route: string, scriptedURL: string | undefined): Route {
  const query = { agent: cell.axes.agent, route, config: cell.config };
  const answer = scriptedURL === undefined ? resolveRoute(query) : rehearsalRoute({ ...query, url: scriptedURL });
  return answer.ok ? answer.route : cell.block("missing_credential", answer.code, { subject: answer.nextStep });
}

/** A subscription is with the vendor whose key the agent would take. */
function vendorOf(agent: string): string {
  const answer = resolveRoute({ agent, route: "api-key", config: { models: { [agent]: "any" } } });
  return answer.ok && answer.route.kind !== "subscription" ? answer.route.provider : agent;
}
