import { hash } from "node:crypto";
import { CellBlocked, type SuiteServices } from "@seatrial/core/catalog";
import { createHttpClient, type HttpClient, type HttpRequest, type HttpResponse } from "@seatrial/core/http";
import { z } from "zod";
import type { Acknowledgement, Actor } from "../../journey/driver.ts";
import { type Attachment, attachmentOf, type ManagedActor, type Options } from "../options.ts";
import { idSchema } from "../wire.ts";
import { signedHeaders } from "./signing.ts";

export const SESSIONS = "/v1/agents/sessions";
export const WORKSPACES = "/api/agent/web-shell/v1/workspaces";

interface SignedRequest extends Pick<HttpRequest, "accept" | "signal" | "json"> {
  idempotencyKey?: string;
  /** Set after signing, so they can also spoil a signature. `undefined` removes one. */
  headers?: Record<string, string | undefined>;
}

export interface ManagedClient {
  target: Attachment;
  actors: [ManagedActor, ...ManagedActor[]];
  timeoutMs: number;
  request(actor: Actor, path: string, request?: SignedRequest): Promise<HttpResponse>;
  stream(actor: Actor, path: string, request: SignedRequest): ReturnType<HttpClient["stream"]>;
}

/** Needs only the config and the key, so a teardown in a later process gets the same client. */
export async function managedClient(context: SuiteServices<Options> & { signal: AbortSignal }): Promise<ManagedClient> {
  const target = attachmentOf("managed", context);
  const { managed } = context.options;
  if (!target || !managed) throw new CellBlocked("blocked_target", "managed_not_configured");
  const signingKey = await context.secret(target.tokenEnv, { evenInRehearsal: true });
  if (Buffer.byteLength(signingKey) < 32 || /[\r\n]/.test(signingKey)) {
    throw new CellBlocked("missing_credential", "signing_key_invalid", { subject: target.tokenEnv });
  }

  const timeoutMs = managed.timeoutSeconds * 1000;
  const http = createHttpClient({ baseURL: target.baseURL, timeoutMs, signal: context.signal });
  const basePath = new URL(target.baseURL).pathname.replace(/\/+$/, "");

  function sign(actor: Actor, path: string, { idempotencyKey, ...request }: SignedRequest = {}): HttpRequest {
    const body = request.json === undefined ? undefined : JSON.stringify(request.json);
    const method = body === undefined ? "GET" : "POST";
    const unixSeconds = Math.floor(Date.now() / 1000);
    const signed = signedHeaders(
      { method, target: basePath + path, body, idempotencyKey, actor, unixSeconds },
      signingKey,
    );
    const headers = Object.entries({ ...signed, ...request.headers }).filter(([, value]) => value !== undefined);
    return { ...request, method, headers: Object.fromEntries(headers) as Record<string, string> };
  }

  return {
    target,
    actors: managed.actors as ManagedClient["actors"],
    timeoutMs,
    request: (actor, path, request) => http.request(path, sign(actor, path, request)),
    stream: (actor, path, request) => http.stream(path, sign(actor, path, request)),
  };
}

/** The same within an attempt for the same purpose, and short whatever ids go into it. */
export function idempotencyKeyFor(tag: string, ...purpose: (string | number)[]): string {
  return `seatrial-${tag}-${hash("sha256", JSON.stringify(purpose)).slice(0, 16)}`;
}

const acknowledgementSchema = z.object({ id: idSchema, replayed: z.boolean().nullish() });

export function acknowledgementOf(response: HttpResponse): Acknowledgement {
  const { id, replayed } = response.json(acknowledgementSchema);
  return { id, replayed: replayed === true || response.headers.get("x-qwen-idempotent-replay") === "true" };
}

export async function operationStatus(
  client: ManagedClient,
  actor: Actor,
  ids: { sessionId: string; operationId: string },
): Promise<"pending" | "completed" | "failed"> {
  const response = await client.request(actor, `${SESSIONS}/${ids.sessionId}/operations/${ids.operationId}`);
  const { status } = response.json(z.object({ status: z.string() }));
  return status === "completed" || status === "failed" ? status : "pending";
}
