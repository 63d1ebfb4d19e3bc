export type { Price } from "./meter/prices.ts";
export type { Cost, Tokens, Usage } from "./meter/usage.ts";
export type { RelayCall } from "./relay/call.ts";
export type { RelayProblem } from "./relay/problems.ts";
export { type Relay, type RelayOptions, startRelay } from "./relay/relay.ts";
export { defaultLimits, type RelayLimits } from "./relay/watch.ts";
export { madeUpKey, rehearsalRoute } from "./routes/rehearsal.ts";
export { resolveRoute, routeKindOf, routeNames } from "./routes/resolve.ts";
export type {
  ApiRoute,
  AuthStyle,
  HeaderSetting,
  NotConfigured,
  Route,
  RouteAnswer,
  RouteConfig,
  RouteKind,
  RouteQuery,
  RouteSettings,
  SubscriptionRoute,
  WireFormat,
} from "./routes/route.ts";
export { isRouteModel } from "./routes/same-model.ts";
export { type ChallengeStep, readChallenge, solveChallenge } from "./scripted/challenge.ts";
export type { Conversation, Message, Reply, Script, ToolCall } from "./scripted/conversation.ts";
export { type ScriptedModel, type ScriptedModelOptions, startScriptedModel } from "./scripted/server.ts";
export { findShellTool, type ShellTool } from "./scripted/shell-tool.ts";
