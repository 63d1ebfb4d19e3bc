import { endpointFor, normalizeBaseURL } from "./endpoints.ts";
import {
  type NotConfigured,
  type RouteAnswer,
  type RouteConfig,
  type RouteKind,
  type RouteQuery,
  type RouteSettings,
  routeKinds,
} from "./route.ts";

/** Where an agent's calls go on a route, or what the config lacks for it. It reads no secret. */
export function resolveRoute(query: RouteQuery): RouteAnswer {
  const { agent, route: name, config } = query;
  const settings = settingsFor(query);
  const kind = routeKindOf(query);
  const lacks = (code: NotConfigured["code"], field: string, otherwise = ""): NotConfigured => {
    const setting = `routes.${name}.${field}`;
    return { ok: false, code, setting, nextStep: `Set ${setting} in the config${otherwise}.` };
  };
  if (kind === undefined) return lacks("route_not_configured", "kind");

  const model = settings.model ?? config.models?.[agent];
  const noModel = lacks("model_not_configured", "model", `, or models.${agent}`);
  const acceptModels = settings.acceptModels ?? [];
  if (kind === "subscription")
    return model === undefined ? noModel : { ok: true, route: { name, kind, model, acceptModels } };

  const { region, headers = {} } = settings;
  const endpoint = endpointFor(query.like ?? agent, kind, region);
  const address = settings.baseURL ?? endpoint.baseURL;
  if (address === undefined) return lacks("route_not_configured", "baseURL");
  if (kind === "bedrock" && region === undefined) return lacks("region_not_configured", "region");

  const { provider, format } = endpoint;
  const baseURL = normalizeBaseURL(address, format);
  const auth = settings.auth ?? endpoint.auth;
  const vendorKey = (kind === "api-key" ? config.credentials?.[agent] : undefined) ?? endpoint.credentialEnv;
  // A vendor's key goes to that vendor only, unless the route itself names it.
  const defaultKey = sameOrigin(baseURL, endpoint.baseURL) ? vendorKey : undefined;
  const credentialEnv = auth === "none" ? undefined : (settings.credentialEnv ?? defaultKey);
  if (auth !== "none" && credentialEnv === undefined) {
    return lacks("credential_not_configured", "credentialEnv", ', or set its auth to "none"');
  }
  if (model === undefined) return noModel;
  return {
    ok: true,
    route: { name, kind, provider, format, baseURL, auth, credentialEnv, model, region, headers, acceptModels },
  };
}

/** A built-in route's kind is its name. A named route has the `kind` that the config gives it. */
export function routeKindOf(query: RouteQuery): RouteKind | undefined {
  return routeKinds.find((kind) => kind === query.route) ?? settingsFor(query).kind;
}

/** The built-in routes, then those that the config adds. */
export function routeNames({ routes = {} }: RouteConfig): string[] {
  const isOverride = (key: string): boolean => key.includes(".") && Object.hasOwn(routes, key.replace(/^.*?\./, ""));
  const named = Object.keys(routes).filter((key) => routes[key]?.kind !== undefined && !isOverride(key));
  return [...new Set([...routeKinds, ...named])];
}

/** `<agent>.<route>` overrides `<route>` field by field, but a key and headers never follow it to another origin. */
export function settingsFor({ agent, route, config }: RouteQuery): RouteSettings {
  const shared = config.routes?.[route] ?? {};
  const own = config.routes?.[`${agent}.${route}`] ?? {};
  const moved = own.baseURL !== undefined && shared.baseURL !== undefined && !sameOrigin(own.baseURL, shared.baseURL);
  return { ...shared, ...(moved && { credentialEnv: undefined, headers: undefined }), ...own };
}

function sameOrigin(url: string, other: string | undefined): boolean {
  return other !== undefined && new URL(url).origin === new URL(other).origin;
}
