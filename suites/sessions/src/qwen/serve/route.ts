import { CellBlocked, type Requirements, type SuiteContext } from "@seatrial/core/catalog";
import { type ApiRoute, type RouteAnswer, resolveRoute, secretNamesOf } from "@seatrial/provider/routes";
import type { Options } from "../options.ts";

/** The route of a live cell whose server Seatrial starts. It reads no key. */
export function usableRoute(context: SuiteContext<Options>): ApiRoute {
  const answer = resolve(context);
  if (!answer.ok) throw new CellBlocked("missing_credential", answer.code, { subject: answer.nextStep });
  const { route } = answer;
  if (route.kind === "subscription" || route.format !== "chat") {
    throw new CellBlocked("blocked_target", "route_not_chat", { subject: route.name });
  }
  return route;
}

export function routeRequirements(context: SuiteContext<Options>): Requirements {
  const answer = resolve(context);
  if (!answer.ok) return { settings: [answer.setting] };
  if (answer.route.kind === "subscription") return {};
  return { secrets: secretNamesOf(answer.route), unbounded: ["the one call that crosses a cell's budget"] };
}

function resolve({ config, options }: SuiteContext<Options>): RouteAnswer {
  return resolveRoute({ agent: "qwen", route: options.route, config });
}
