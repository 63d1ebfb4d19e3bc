import type { RouteKind } from "@seatrial/provider";
import type { ConnectionAxes, ConnectionMatrix } from "../journey/driver.ts";

export const NATIVE_ADAPTER = "paperclip_runner";

/** The routes of each agent, on the newest builds. */
const ROUTES: Record<string, readonly RouteKind[]> = {
  claude: ["subscription", "api-key", "openrouter", "bedrock", "messages"],
  codex: ["subscription", "api-key", "openrouter", "responses"],
  grok: ["subscription", "api-key"],
  gemini: ["api-key"],
  opencode: ["openrouter", "chat"],
  hermes: ["openrouter", "chat"],
};
const LEGACY_ONLY = ["gemini", "hermes"];

export const MATRIX: ConnectionMatrix = {
  agent: Object.keys(ROUTES),
  generation: ["legacy", "native"],
  environment: ["local", "daytona"],
  entry: ["agent", "apps"],
  route: ["subscription", "api-key", "openrouter", "bedrock", "responses", "messages", "chat"],
};

export function whyUnsupported({ agent, generation, route }: ConnectionAxes): string | undefined {
  if (generation === "native" && LEGACY_ONLY.includes(agent)) return `Paperclip's native runner cannot run ${agent}`;
  return ROUTES[agent]?.some((kind) => kind === route) ? undefined : `Paperclip has no ${route} route for ${agent}`;
}

const UNSUPPORTED = "Unsupported: it has a login of its own, and no managed connection";
const EXCLUDED = "Excluded: its provider is configured outside Paperclip";

/** Paperclip's other adapters. */
export const GAPS: Record<string, string> = {
  cursor: UNSUPPORTED,
  kimi_local: UNSUPPORTED,
  pi_local: UNSUPPORTED,
  agy_local: UNSUPPORTED,
  openclaw_gateway: EXCLUDED,
  hermes_gateway: EXCLUDED,
  cursor_cloud: EXCLUDED,
  process: EXCLUDED,
  http: EXCLUDED,
  claude_managed: EXCLUDED,
  aws_agentcore: EXCLUDED,
  acpx_local: "Excluded: a generic adapter, whose agents have cells of their own",
};

export function adapterOf({ agent, generation }: Pick<ConnectionAxes, "agent" | "generation">): string {
  return generation === "native" ? NATIVE_ADAPTER : `${agent}_local`;
}

/** Whether the wizard opens on a step that connects the agent's own vendor. The others pick a connection later. */
export function hasConnectStep(agent: string): boolean {
  return ROUTES[agent]?.includes("subscription") ?? false;
}

/** Whether the route leads to the agent's own vendor. */
export function isVendorRoute(route: string): boolean {
  return route === "subscription" || route === "api-key";
}
