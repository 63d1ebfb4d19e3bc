import type { HttpClient } from "@seatrial/core";
import { z } from "zod";
import type { ProviderSignIn } from "../../journey/platform-api.ts";
import { id } from "./records.ts";

/** Paperclip has three kinds of sign-in, and wants more than an id to find one again. The journey holds it as JSON. */
const signInSchema = z.discriminatedUnion("kind", [
  // A command that signs in to a folder of its own. `intent` is the request that began it.
  z.object({ kind: z.literal("terminal"), sessionId: id, intent: z.record(z.string(), z.unknown()) }),
  // A link or a device code, run in a remote environment. `path` is where it was begun, below the company.
  z.object({ kind: z.literal("remote"), sessionId: id, path: z.string() }),
  // Claude's own login on the server's machine. Paperclip keeps no record of it, so there is nothing to cancel.
  z.object({ kind: z.literal("host") }),
]);
export type SignIn = z.infer<typeof signInSchema>;

const state = z.object({ status: z.string() });
const OPEN = ["sign_in_required", "ready", "starting", "waiting_for_user"];

export async function readSignIn(http: HttpClient, company: string, signInId: string): Promise<ProviderSignIn> {
  const signIn = signInSchema.parse(JSON.parse(signInId));
  if (signIn.kind === "host") return { id: signInId, status: "ended" };
  const connectionId = await connectionOf(http, company, signIn);
  if (connectionId !== undefined) return { id: signInId, status: "connected", connectionId };

  const accept = [200, 404];
  const reply = await (signIn.kind === "remote"
    ? http.request(`${company}${signIn.path}/${signIn.sessionId}`, { accept })
    : http.request(`${company}/ai-connections/local/check`, {
        accept,
        json: { ...signIn.intent, localSessionId: signIn.sessionId },
      }));
  const isOpen = reply.status === 200 && OPEN.includes(reply.json(state).status);
  return { id: signInId, status: isOpen ? "open" : "ended" };
}

export async function cancelSignIn(http: HttpClient, company: string, signInId: string): Promise<void> {
  const signIn = signInSchema.parse(JSON.parse(signInId));
  const accept = [200, 404];
  if (signIn.kind === "remote") {
    await http.request(`${company}${signIn.path}/${signIn.sessionId}/cancel`, { json: {}, accept });
  } else if (signIn.kind === "terminal") {
    await http.request(`${company}/ai-connections/local/attempts/${signIn.sessionId}`, { method: "DELETE", accept });
  }
}

/** The connection that a sign-in has saved, if any. */
export async function connectionOf(http: HttpClient, company: string, signIn: SignIn): Promise<string | undefined> {
  if (signIn.kind === "host") return undefined;
  const reply = await http.request(`${company}/ai-connections/login/${signIn.sessionId}`, { accept: [200, 404] });
  return reply.status === 200 ? reply.json(z.object({ connectionId: id })).connectionId : undefined;
}
