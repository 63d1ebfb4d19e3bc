export const routeKinds = [
  "subscription",
  "api-key",
  "openrouter",
  "bedrock",
  "responses",
  "messages",
  "chat",
] as const;

export type RouteKind = (typeof routeKinds)[number];

export type WireFormat = "messages" | "responses" | "chat" | "gemini" | "bedrock";

/** `api_key` is the format's own header: `x-goog-api-key` for Gemini, else `x-api-key`. */
export type AuthStyle = "bearer" | "api_key" | "none";

/** A header's value, or the name of the variable that holds it. */
type HeaderSetting = string | { env: string };

export interface RouteSettings {
  /** Needed when the route's name is not itself a kind. */
  kind?: RouteKind;
  baseURL?: string;
  credentialEnv?: string;
  auth?: AuthStyle;
  model?: string;
  region?: string;
  headers?: Record<string, HeaderSetting>;
  acceptModels?: string[];
}

/** The part of Seatrial's config that routes come from. */
export interface RouteConfig {
  routes?: Record<string, RouteSettings>;
  models?: Record<string, string>;
  credentials?: Record<string, string>;
}

export interface RouteQuery {
  agent: string;
  /** A known agent whose vendor and formats this one shares. */
  like?: string;
  route: string;
  config: RouteConfig;
}

interface NamedRoute {
  name: string;
  model: string;
  acceptModels: string[];
}

/** Its access comes from a sign-in alone, so it has no address and no key. */
export interface SubscriptionRoute extends NamedRoute {
  kind: "subscription";
}

export interface ApiRoute extends NamedRoute {
  kind: Exclude<RouteKind, "subscription">;
  /** `anthropic`, `openai`, `google`, `xai`, `openrouter`, `bedrock` or `gateway`. */
  provider: string;
  format: WireFormat;
  /** As the format's own SDK takes it: with the version for `responses` and `chat`, without it for the others. */
  baseURL: string;
  auth: AuthStyle;
  /** The name of the variable that holds the key. Absent when `auth` is `none`. */
  credentialEnv?: string;
  region?: string;
  headers: Record<string, HeaderSetting>;
}

export type Route = ApiRoute | SubscriptionRoute;

export interface NotConfigured {
  ok: false;
  code: "route_not_configured" | "credential_not_configured" | "model_not_configured" | "region_not_configured";
  /** The field of the config that is missing, such as `routes.bedrock.region`. */
  setting: string;
  nextStep: string;
}

export type RouteAnswer = { ok: true; route: Route } | NotConfigured;
