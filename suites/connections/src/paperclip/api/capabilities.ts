import type { HttpClient } from "@seatrial/core";
import { z } from "zod";
import type { ConnectionAxes } from "../../journey/driver.ts";
import type { Lack } from "../../journey/platform-api.ts";
import { adapterOf, isVendorRoute } from "../catalog.ts";

const CREATE_CONNECTION = "/api/companies/{companyId}/ai-connections";
const EXPERIMENTAL = "/api/instance/settings/experimental";

const fields = z.object({ provider: z.object({ enum: z.array(z.string()) }), routing: z.unknown().optional() });
const body = z.object({ "application/json": z.object({ schema: z.object({ properties: fields }) }) });
const operation = z.object({ post: z.object({ requestBody: z.object({ content: body }) }) });
const openApi = z.object({ paths: z.object({ [CREATE_CONNECTION]: operation.optional() }) });
const adapters = z.array(z.object({ type: z.string(), loaded: z.boolean(), disabled: z.boolean().optional() }));
const experimental = z.object({ enableNativeRunner: z.boolean().optional() });

export interface Build {
  providers: string[];
  /** Newer builds store a route on a connection, and have other pages. */
  hasRouting: boolean;
}

const builds = new WeakMap<HttpClient, Promise<Build>>();

/** What the server's own API description says that a connection can be. A cell's client asks once. */
export function readBuild(http: HttpClient): Promise<Build> {
  return builds.getOrInsertComputed(http, askBuild);
}

async function askBuild(http: HttpClient): Promise<Build> {
  const { paths } = (await http.request("/api/openapi.json")).json(openApi);
  const offered = paths[CREATE_CONNECTION]?.post.requestBody.content["application/json"].schema.properties;
  return { providers: offered?.provider.enum ?? [], hasRouting: offered?.routing !== undefined };
}

export async function findLack(http: HttpClient, axes: ConnectionAxes, isManaged: boolean): Promise<Lack | undefined> {
  const lack = lackOfBuild(await readBuild(http), axes);
  if (lack !== undefined) return lack;

  const isRunnerOn = async (): Promise<boolean> =>
    (await http.request(EXPERIMENTAL)).json(experimental).enableNativeRunner === true;
  if (axes.generation === "native" && !(await isRunnerOn())) {
    if (isManaged) await http.request(EXPERIMENTAL, { method: "PATCH", json: { enableNativeRunner: true } });
    if (!(await isRunnerOn())) return { code: "native_runner_off" };
  }
  const adapter = adapterOf(axes);
  const listed = (await http.request("/api/adapters")).json(adapters);
  const isOffered = listed.some(({ type, loaded, disabled }) => type === adapter && loaded && !disabled);
  return isOffered ? undefined : { code: "adapter_not_offered", subject: adapter };
}

function lackOfBuild({ providers, hasRouting }: Build, { agent, generation, route }: ConnectionAxes): Lack | undefined {
  if (providers.length === 0) return { code: "connections_not_offered" };
  if (agent === "gemini" && !providers.includes("google")) return { code: "gemini_not_offered" };
  if (hasRouting) return undefined;
  if (agent === "hermes") return { code: "hermes_not_offered" };
  if (agent === "grok" && generation === "native") return { code: "native_grok_not_offered" };
  if (isVendorRoute(route)) return undefined;
  if (route === "bedrock") return { code: "bedrock_not_offered" };
  if (route !== "openrouter") return { code: "gateway_not_offered", subject: route };
  return agent === "opencode" ? undefined : { code: "openrouter_not_offered", subject: agent };
}
