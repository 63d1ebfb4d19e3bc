import { type Cell, CellFailure } from "@seatrial/core/catalog";
import { z } from "zod";
import type { SessionDriver, Workspace } from "../../journey/driver.ts";
import type { ManagedActor, Options } from "../options.ts";
import { TOOLS } from "../tools.ts";
import { firstContact } from "../wire.ts";
import { idempotencyKeyFor, type ManagedClient, managedClient, WORKSPACES } from "./client.ts";
import { managedWorkspace } from "./fixtures.ts";
import { openManagedSession } from "./session.ts";

const listingSchema = z.object({
  entries: z.array(z.object({ path: z.string() })),
  truncated: z.boolean(),
  scopeRevision: z.string(),
});

export async function connectManaged(cell: Cell<unknown, Options>): Promise<SessionDriver> {
  const client = await managedClient(cell);
  const { target, actors, timeoutMs } = client;
  const [first] = actors;
  const agentPath = `/v1/agents/${first.filesAgentId}`;
  cell.record({
    target: { mode: "attach", name: "qwen-managed", origin: new URL(target.baseURL).origin },
    // The server reports no revision, so this is what the operator says, and no part of the target's identity.
    details: { expectedRevision: target.expectedCommit ?? target.expectedVersion ?? null, effectsReadFrom: "server" },
  });
  await firstContact(target.tokenEnv, () => client.request(first, agentPath));

  const headersFor = {
    none: { "x-qwen-signature": undefined, "x-qwen-signature-timestamp": undefined },
    tampered: { "x-qwen-actor-id": `${first.actorId}-tampered` },
    valid: {},
  };
  return {
    timeoutMs,
    signal: cell.signal,
    tools: TOOLS,
    actors,
    async statusWith(credential) {
      return (await client.request(first, agentPath, { headers: headersFor[credential], accept: "any" })).status;
    },
    openWorkspace: (actor) => openWorkspace(cell, client, actor as ManagedActor),
  };
}

async function openWorkspace(cell: Cell<unknown>, client: ManagedClient, actor: ManagedActor): Promise<Workspace> {
  const { id: workspaceId } = await cell.create(managedWorkspace, actor);
  const scope = { workspaceId, cwdRelative: "." };
  return {
    pathOf: (name) => name,
    async readFile(path) {
      const query = { json: { ...scope, directory: ".", query: path } };
      const listing = (await client.request(actor, `${WORKSPACES}/files/query`, query)).json(listingSchema);
      if (!listing.entries.some((entry) => entry.path === path)) {
        if (listing.truncated) throw new CellFailure("listing_incomplete", { subject: "files" });
        return undefined;
      }
      const read = { json: { ...scope, path, expectedScopeRevision: listing.scopeRevision } };
      const response = await client.request(actor, `${WORKSPACES}/files/read`, read);
      return Buffer.from(response.json(z.object({ text: z.string() })).text);
    },
    openSession(agent) {
      const agentId = agent === "files" ? actor.filesAgentId : actor.shellAgentId;
      const idempotencyKey = idempotencyKeyFor(cell.tag, actor.tenantId, actor.actorId, workspaceId, agent);
      return openManagedSession(cell, client, { actor, agentId, workspaceId, idempotencyKey });
    },
  };
}
