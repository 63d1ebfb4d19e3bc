import { CellFailure, waitFor } from "@seatrial/core/catalog";
import { defineFixture, type Live, live, type SetupContext } from "@seatrial/core/fixtures";
import { z } from "zod";
import type { Acknowledgement, Actor } from "../../journey/driver.ts";
import type { Options } from "../options.ts";
import { idSchema } from "../wire.ts";
import {
  acknowledgementOf,
  idempotencyKeyFor,
  type ManagedClient,
  managedClient,
  operationStatus,
  SESSIONS,
  WORKSPACES,
} from "./client.ts";

export const managedWorkspace = defineFixture({
  name: "managed-workspace",
  async setup(context: SetupContext<Options>, actor: Actor) {
    const client = await managedClient(context);
    const displayName = `seatrial-${context.tag}-${context.instance}`;
    // If the reply is lost, its name is how a person finds it.
    context.save({ id: displayName });
    const json = { displayName, idempotencyKey: displayName };
    const response = await client.request(actor, `${WORKSPACES}/create`, { json });
    return { id: response.json(z.object({ workspaceId: idSchema })).workspaceId };
  },
  // The protocol has no way to delete a workspace.
  teardown: (_receipt, context) => context.retain(),
});

/** All that it takes to send a create again. */
export interface SessionOrder {
  actor: Actor;
  agentId: string;
  workspaceId: string;
  idempotencyKey: string;
}

type SessionReceipt = SessionOrder & { id?: string };

/** The server understood the create and turned it down, so no session came of it. */
const REFUSED = [400, 404, 422];

export const managedSession = defineFixture<Live<SessionReceipt, Acknowledgement>, SessionOrder, Options>({
  name: "managed-session",
  teardownTimeoutMs: 240_000,
  async setup(context, order) {
    const client = await managedClient(context);
    context.save(order);
    const created = acknowledgementOf(await create(client, order, [202]));
    return live({ ...order, id: created.id }, created);
  },
  // The order is saved before the create is sent.
  recover: () => undefined,
  async teardown(receipt, context) {
    const client = await managedClient(context);
    const sessionId = receipt.id ?? (await findByReplay(client, receipt));
    if (sessionId === undefined) return;
    const request = { json: {}, idempotencyKey: idempotencyKeyFor(context.tag, "close", sessionId) };
    const { id } = acknowledgementOf(await client.request(receipt.actor, `${SESSIONS}/${sessionId}/close`, request));
    await waitFor({ timeoutMs: client.timeoutMs, signal: context.signal, code: "session_not_closed" }, async () => {
      const status = await operationStatus(client, receipt.actor, { sessionId, operationId: id });
      if (status === "failed") throw new CellFailure("session_not_closed");
      return status === "completed";
    });
  },
});

function create(client: ManagedClient, order: SessionOrder, accept: number[]): ReturnType<ManagedClient["request"]> {
  const json = {
    agent_id: order.agentId,
    input: [],
    workspace: { workspace_id: order.workspaceId, cwd_relative: "." },
  };
  return client.request(order.actor, SESSIONS, { json, idempotencyKey: order.idempotencyKey, accept });
}

/** The reply to the create never arrived. Its idempotency key leads to the same session. */
async function findByReplay(client: ManagedClient, order: SessionOrder): Promise<string | undefined> {
  const response = await create(client, order, [202, ...REFUSED]);
  return response.status === 202 ? acknowledgementOf(response).id : undefined;
}
