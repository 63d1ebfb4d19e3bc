import { randomUUID } from "node:crypto";
import { CellFailure, type SuiteServices } from "@seatrial/core/catalog";
import { defineFixture, type Fixture, type Live, live, type SetupContext } from "@seatrial/core/fixtures";
import { createHttpClient } from "@seatrial/core/http";
import { z } from "zod";
import { type Attachment, attachmentOf, type Options } from "../options.ts";
import { idSchema } from "../wire.ts";
import { type Address, bearing } from "./launch.ts";
import { liveServer, scriptedServer } from "./servers.ts";

/** The first session waits for the agent's process to start. */
const CREATE_TIMEOUT_MS = 120_000;

const createdSchema = z.object({ sessionId: idSchema, clientId: idSchema, attached: z.literal(false) });

type Created = Live<{ id: string }, z.infer<typeof createdSchema>>;
export type SessionFixture = Fixture<Created, Address, Options>;

export const scriptedSession: SessionFixture = sessionIn("scripted-session", scriptedServer);
export const liveSession: SessionFixture = sessionIn("live-session", liveServer);

export const attachedSession: SessionFixture = defineFixture({
  name: "attached-session",
  setup: create,
  // The id is saved before the create is sent.
  recover: () => undefined,
  async teardown({ id }, context) {
    const target = attachmentOf("serve", context) as Attachment;
    await close(await addressOf(target, context), id, context.signal);
  },
});

export async function addressOf({ baseURL, tokenEnv }: Attachment, { secret }: SuiteServices): Promise<Address> {
  return { baseURL, token: await secret(tokenEnv, { evenInRehearsal: true }) };
}

function sessionIn(name: string, server: typeof liveServer): SessionFixture {
  return defineFixture({
    name,
    livesIn: server,
    setup: create,
    recover: () => undefined,
    async teardown({ id }, context) {
      // A later process has no token, and needs none: it destroys the whole server.
      const address = context.handleOf(server);
      if (address) await close(address, id, context.signal);
    },
  });
}

async function create(context: SetupContext<Options>, address: Address): Promise<Created> {
  const sessionId = randomUUID();
  context.save({ id: sessionId });
  // Without the scope, every caller is given one shared session.
  const json = { sessionScope: "thread", sessionId };
  // No signal: a create that was abandoned could still finish after its teardown.
  const response = await createHttpClient(bearing(address)).request("/session", { json, timeoutMs: CREATE_TIMEOUT_MS });
  const created = response.json(createdSchema);
  return live({ id: created.sessionId }, created);
}

async function close(address: Address, id: string, signal: AbortSignal): Promise<void> {
  const http = createHttpClient({ ...bearing(address), signal });
  await http.request(`/session/${id}`, { method: "DELETE", accept: [204, 404] });
  const { status } = await http.request(`/session/${id}/status`, { accept: [200, 404] });
  // Closing keeps the transcript on the server's disk.
  const deleted = await http.request("/sessions/delete", { json: { sessionIds: [id] } });
  const { errors } = deleted.json(z.object({ errors: z.array(z.unknown()) }));
  if (status !== 404 || errors.length > 0) throw new CellFailure("session_not_closed");
}
