import { randomBytes } from "node:crypto";
import { endpointFor } from "./endpoints.ts";
import { resolveRoute, routeKindOf, settingsFor } from "./resolve.ts";
import type { RouteAnswer, RouteQuery, RouteSettings } from "./route.ts";

const region = "xx-rehearsal-1";

/**
 * The same route with a made-up model and region, pointed at a scripted model. Only its kind and its auth style come
 * from the config. Its `credentialEnv` is a label: give the cell a `madeUpKey()` instead of reading a variable.
 */
export function rehearsalRoute(query: RouteQuery & { url: string }): RouteAnswer {
  const { agent, route, url } = query;
  const kind = routeKindOf(query);
  if (kind === undefined) return resolveRoute(query);
  const vendorURL = kind === "subscription" ? undefined : endpointFor(query.like ?? agent, kind, region).baseURL;
  const madeUp: RouteSettings = {
    kind,
    baseURL: url + (vendorURL === undefined ? "" : new URL(vendorURL).pathname),
    credentialEnv: "SEATRIAL_REHEARSAL_KEY",
    auth: settingsFor(query).auth,
    model: kind === "openrouter" ? "seatrial/rehearsal-model" : "rehearsal-model",
    region: kind === "bedrock" ? region : undefined,
  };
  return resolveRoute({ ...query, config: { routes: { [route]: madeUp } } });
}

/** A fresh key that no provider knows. */
export function madeUpKey(): string {
  return `seatrial${randomBytes(20).toString("hex")}`;
}
