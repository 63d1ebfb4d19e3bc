import * as z from "zod";
import { ID_PART_RULE, isIdPart } from "../catalog/id.ts";
import { didYouMean } from "../common/did-you-mean.ts";
import { MAX_TIMER_MS } from "../common/fields.ts";
import { urlProblem } from "../http/safe-url.ts";

const GATEWAY_KINDS = ["responses", "messages", "chat"] as const;
const ROUTE_KINDS = ["subscription", "api-key", "openrouter", "bedrock", ...GATEWAY_KINDS] as const;

const text = z.string().trim().min(1, "must not be empty.");
const milliseconds = z.number().positive().max(MAX_TIMER_MS);

export const envNameSchema = text.regex(
  /^[A-Za-z_]\w*$/,
  "must be the name of a variable, such as QA_KEY, not its value.",
);

const urlSchema = text.superRefine((url, context) => {
  const problem = urlProblem(url);
  if (problem !== undefined) context.addIssue({ code: "custom", message: `${problem}.` });
});

const targetSchema = z.discriminatedUnion("mode", [
  z.strictObject({ mode: z.literal("managed-local") }).describe("Start a throwaway server, and delete it afterwards."),
  z
    .strictObject({
      mode: z.literal("attach"),
      baseURL: urlSchema,
      expectedCommit: text.optional().describe("The revision that the target must report."),
      expectedVersion: text.optional().describe("The version that it must report, if it reports no revision."),
      deploymentMode: z.enum(["local_trusted", "authenticated"]).optional(),
      companyId: text.optional(),
      environmentId: text.optional(),
      tokenEnv: envNameSchema.optional().describe("The variable that holds the target's own access token."),
      preparedForRehearsal: z.boolean().optional().describe("The target cannot spend, so a rehearsal may use it."),
    })
    .describe("Use a running server as its guest."),
]);

const headerValueSchema = z.union([z.string(), z.strictObject({ env: envNameSchema })], {
  error: 'must be a string, or { "env": "NAME" } for a secret.',
});

const routeSchema = z.strictObject({
  kind: z.enum(ROUTE_KINDS).optional().describe("For a route with a name of your own: which route it is like."),
  baseURL: urlSchema.optional(),
  credentialEnv: envNameSchema.optional().describe("The variable that holds the key."),
  auth: z.enum(["bearer", "api_key", "none"]).optional(),
  model: text.optional(),
  acceptModels: z.array(text).optional().describe("Other names under which the model answers."),
  region: text.regex(/^[a-z0-9-]+$/, "must be a region, such as us-east-1.").optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/), headerValueSchema).optional(),
});

export type RouteConfig = z.infer<typeof routeSchema>;

const routesSchema = z.record(z.string(), routeSchema).superRefine((routes, context) => {
  for (const [key, route] of Object.entries(routes)) {
    // `<agent>.<route>` overrides `<route>`, so the two are judged together.
    const name = route.kind === undefined ? key.slice(key.indexOf(".") + 1) : key;
    const overridden = Object.keys(routes).some((other) => other.endsWith(`.${key}`));
    const problem = routeProblem(name, { ...routes[name], ...route }, overridden);
    if (problem !== undefined) context.addIssue({ code: "custom", path: [key], message: problem });
  }
});

function routeProblem(name: string, route: RouteConfig, overridden: boolean): string | undefined {
  const kind = route.kind ?? ROUTE_KINDS.find((known) => known === name);
  if (kind === undefined) {
    return `is not a route.${didYouMean(name, ROUTE_KINDS)} A route with a name of your own needs a "kind": ${ROUTE_KINDS.join(", ")}.`;
  }
  if (!isIdPart(name)) return `must have a name of ${ID_PART_RULE}.`;
  if (route.auth === "api_key" && kind !== "messages") return 'can have "auth": "api_key" only as a messages route.';
  const isGateway = GATEWAY_KINDS.some((gateway) => gateway === kind);
  if (isGateway && !overridden && route.credentialEnv === undefined && route.auth !== "none") {
    return 'needs its own "credentialEnv", or "auth": "none". A vendor\'s default key is never sent to a gateway.';
  }
  const [exposed] = Object.entries(route.headers ?? {}).find(isLiteralCredential) ?? [];
  return exposed && `has a value for the header ${exposed}. Name the secret instead: { "env": "NAME" }.`;
}

function isLiteralCredential([name, value]: [string, unknown]): boolean {
  return typeof value === "string" && /(authorization|auth|cookie|api-?key|token|secret|password)$/i.test(name);
}

const browserSchema = z.strictObject({
  headed: z.boolean().default(false),
  channel: z.enum(["chromium", "chrome"]).default("chromium"),
  executablePath: text.optional(),
  profileDir: text.optional().describe("A dedicated, owner-only folder outside the repository. Temporary if left out."),
  accountAlias: text.optional().describe("Whom a person is asked to sign in as."),
  freshness: z.enum(["signed-in", "signed-out"]).optional().describe("signed-in with a profileDir, else signed-out."),
  loginTimeoutMs: milliseconds.default(600_000),
});

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  secretFile: text.optional().describe("An owner-only file of NAME=value lines."),
  target: targetSchema.default({ mode: "managed-local" }),
  browser: browserSchema.prefault({}),
  models: z.record(z.string(), text).default({}).describe("The model of each agent."),
  credentials: z.record(z.string(), envNameSchema).default({}).describe("The variable that holds each agent's key."),
  routes: routesSchema.default({}),
  commands: z.record(z.string(), text).default({}).describe("Outside programs by name. The default is PATH."),
  budgetCents: z.number().positive().default(200).describe("The most that one cell may spend."),
  maxRuns: z.int().positive().default(3),
  turnTimeoutMs: milliseconds.default(300_000),
  retainCompany: z.boolean().default(false),
  required: z.array(text).min(1).optional().describe("The cells that must pass to qualify. The default is all."),
  expectedFailures: z.array(text).default([]),
  suites: z.record(z.string(), z.looseObject({ target: targetSchema.optional() })).default({}),
});

export type Config = z.infer<typeof configSchema> & {
  /** The config file's folder, from which a suite resolves the relative paths among its options. */
  folder: string;
};
export type Target = Config["target"];
