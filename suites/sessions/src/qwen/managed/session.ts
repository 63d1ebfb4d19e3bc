import { randomUUID } from "node:crypto";
import { type Cell, CellFailure } from "@seatrial/core/catalog";
import type { HttpResponse } from "@seatrial/core/http";
import { z } from "zod";
import type { Actor, AgentSession, Decision, PermissionRequest } from "../../journey/driver.ts";
import { toolInputSchema } from "../tools.ts";
import { idSchema, parseJson, parseReply } from "../wire.ts";
import { acknowledgementOf, idempotencyKeyFor, type ManagedClient, operationStatus, SESSIONS } from "./client.ts";
import { managedEvents } from "./events.ts";
import { managedSession, type SessionOrder } from "./fixtures.ts";

const actionSchema = z.object({
  id: idSchema,
  kind: z.string(),
  state: z.string(),
  turn_id: z.string().nullish(),
  tool_name: z.string().nullish(),
  input_preview: z.object({ text: z.string(), truncated: z.boolean() }).nullish(),
  input_revision: z.unknown().optional(),
  policy_revision: z.unknown().optional(),
});

type Action = z.infer<typeof actionSchema>;

const actionsSchema = z.object({ data: z.array(actionSchema), has_more: z.boolean().optional() });

export async function openManagedSession(
  cell: Cell<unknown>,
  client: ManagedClient,
  order: SessionOrder,
): Promise<AgentSession> {
  const { actor, workspaceId } = order;
  const created = await cell.create(managedSession, order);
  const path = `${SESSIONS}/${created.id}`;
  const actions = new Map<string, Action>();

  const submit = (json: object): Promise<HttpResponse> =>
    client.request(actor, `${path}/events`, { json, idempotencyKey: idempotencyKeyFor(cell.tag, randomUUID()) });

  function respond(as: Actor, id: string, decision: Decision, accept?: "any"): Promise<HttpResponse> {
    const { input_revision, policy_revision } = actions.get(id) ?? {};
    const json = { kind: "permission", input_revision, policy_revision, option_id: decision };
    const idempotencyKey = idempotencyKeyFor(cell.tag, as.tenantId, as.actorId, created.id, id);
    return client.request(as, `${path}/actions/${id}/responses`, { json, idempotencyKey, accept });
  }

  async function readAs(visitor: Actor): Promise<Record<string, number>> {
    const paths = {
      workspace: `/v1/agents/workspaces/${workspaceId}`,
      session: path,
      events: `${path}/events?after=0&limit=1`,
      items: `${path}/items`,
      actions: `${path}/actions`,
    };
    const statuses: Record<string, number> = {};
    for (const [name, wanted] of Object.entries(paths)) {
      statuses[name] = (await client.request(visitor, wanted, { accept: "any" })).status;
    }
    return statuses;
  }

  return {
    id: created.id,
    ...managedEvents(client, actor, created.id),
    // Through the fixture, so that a second session is closed too if the server makes one.
    creation: { ...created, repeat: () => cell.create(managedSession, order) },
    async prompt(text) {
      const response = await submit({ type: "agent.session.input.message", input: [{ type: "text", text }] });
      return response.json(z.object({ session_id: z.literal(created.id), turn_id: idSchema })).turn_id;
    },
    async cancel(turnId) {
      await submit({ type: "agent.session.cancel", turn_id: turnId });
    },
    async permissionRequests(turnId) {
      const page = (await client.request(actor, `${path}/actions`)).json(actionsSchema);
      if (page.has_more) throw new CellFailure("listing_incomplete", { subject: "actions" });
      const ofTurn = page.data.filter((action) => action.turn_id === turnId);
      // A decision names the revisions that were judged, which are the first ones seen.
      for (const action of ofTurn) actions.getOrInsert(action.id, action);
      return ofTurn.map(toRequest);
    },
    async decide({ id }, decision) {
      const acknowledgement = acknowledgementOf(await respond(actor, id, decision));
      const ids = { sessionId: created.id, operationId: acknowledgement.id };
      return { ...acknowledgement, status: () => operationStatus(client, actor, ids) };
    },
    visitAs: (visitor) => ({
      read: () => readAs(visitor),
      allow: async ({ id }) => (await respond(visitor, id, "allow", "any")).status,
    }),
  };
}

function toRequest({ id, kind, state, tool_name, input_preview: preview }: Action): PermissionRequest {
  const shown = preview && !preview.truncated ? parseJson(preview.text) : undefined;
  return {
    id,
    isPending: state === "requested",
    tool: (kind === "permission" && tool_name) || kind,
    input: shown === undefined ? undefined : parseReply(z.object({ input: toolInputSchema }), shown).input,
  };
}
