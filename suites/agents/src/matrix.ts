import type { Cell, Requirements, SuiteContext } from "@seatrial/core/catalog";
import { type ApiRoute, type RouteQuery, resolveRoute, routeKindOf, secretNamesOf } from "@seatrial/provider/routes";
import { driversOf } from "./drivers/all.ts";
import type { Driver } from "./drivers/driver.ts";
import type { Options } from "./options.ts";

export const checkpoints = [
  "agent_version",
  "first_run",
  "route",
  "artifact",
  "tool_receipt",
  "followup",
  "confined",
] as const;

export type Axes = { agent: string; route: string };
export type AgentsCell = Cell<Axes, Options, (typeof checkpoints)[number]>;
type Context = SuiteContext<Options>;

export function driverOf({ agent }: Axes, context: Context): Driver {
  return driversOf(context)[agent] as Driver;
}

export function routeQueryOf(axes: Axes, context: Context): RouteQuery {
  return { ...axes, like: driverOf(axes, context).like, config: context.config };
}

export function unsupported(axes: Axes, context: Context): string | undefined {
  const kind = routeKindOf(routeQueryOf(axes, context));
  const { routes } = driverOf(axes, context);
  if (routes.some((supported) => supported === kind)) return undefined;
  if (kind === "subscription") return "Subscription sign-in to a bare CLI is not tested: the relay can only add a key.";
  if (axes.agent in context.options.acp) return `suites.agents.acp.${axes.agent}.routes does not list ${kind}.`;
  return `${axes.agent} has no client for ${kind} routes. It takes ${routes.join(", ")}.`;
}

export function requires(axes: Axes, context: Context): Requirements {
  const { command, install } = driverOf(axes, context);
  const program = { commands: [command], install };
  if (context.rehearsal) return program;
  const answer = resolveRoute(routeQueryOf(axes, context));
  if (!answer.ok) return { ...program, settings: [answer.setting] };

  const route = answer.route as ApiRoute;
  const { model } = route;
  const { prices, maxCalls, maxTokens } = context.options;
  const unpriced = `the cost of ${model}, if no price is found for it. A cell then stops at ${maxCalls} calls or ${maxTokens.toLocaleString("en")} tokens`;
  const unbounded = model in prices ? [] : [unpriced];
  return { ...program, secrets: secretNamesOf(route), unbounded };
}
