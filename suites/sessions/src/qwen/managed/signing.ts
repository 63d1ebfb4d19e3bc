import { createHmac, hash } from "node:crypto";
import type { Actor } from "../../journey/driver.ts";

export interface RequestToSign {
  method: string;
  /** The path and the query, exactly as they are sent. */
  target: string;
  body?: string;
  idempotencyKey?: string;
  actor: Actor;
  unixSeconds: number;
}

export function signedHeaders(request: RequestToSign, signingKey: string): Record<string, string> {
  const { method, target, body = "", idempotencyKey, actor, unixSeconds } = request;
  const [path, ...query] = target.split("?");
  const fields = [
    "qwen-broker-auth-v1",
    method,
    path,
    query.join("?"),
    actor.tenantId,
    actor.actorId,
    unixSeconds,
    hash("sha256", body),
    idempotencyKey ?? "",
  ];
  return {
    "x-qwen-tenant-id": actor.tenantId,
    "x-qwen-actor-id": actor.actorId,
    "x-qwen-signature-timestamp": String(unixSeconds),
    "x-qwen-signature": `v1=${createHmac("sha256", signingKey).update(fields.join("\n")).digest("hex")}`,
    ...(idempotencyKey !== undefined && { "idempotency-key": idempotencyKey }),
  };
}
