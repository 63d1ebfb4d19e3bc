export { failureClassOf } from "./relay/problems.ts";
export { credentialCodes, routeCodes } from "./routes/codes.ts";
export { madeUpKey, rehearsalRoute } from "./routes/rehearsal.ts";
export { resolveRoute, routeKindOf, routeNames } from "./routes/resolve.ts";
export type {
  ApiRoute,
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
export { fitsInHeader, readCredentials, secretNamesOf } from "./routes/secrets.ts";
