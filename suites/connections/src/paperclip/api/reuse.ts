// Two things that a revoked connection leaves behind would spoil a supplied company for the next cell.
import type { HttpClient } from "@seatrial/core";
import { z } from "zod";
import { connectionList, id } from "./records.ts";

const removedConnection = z.object({
  applicationId: id,
  removal: z.object({ applicationArchived: z.boolean() }),
});

/** Removing a provider's last connection archives its connector, and the catalog then hides every later one. */
export async function restoreConnector(http: HttpClient, reply: unknown): Promise<void> {
  const removed = removedConnection.safeParse(reply).data;
  if (!removed?.removal.applicationArchived) return;
  await http.request(`/api/tool-applications/${removed.applicationId}`, {
    method: "PATCH",
    json: { status: "active" },
  });
}

/** The wizard offers only a person's default connection, and a revoked one stays the default. */
export async function replaceRevokedDefault(http: HttpClient, company: string, connectionId: string): Promise<void> {
  const connections = (await http.request(`${company}/ai-connections`)).json(connectionList);
  const own = connections.find((one) => one.id === connectionId);
  const current = connections.find(({ isDefault, provider }) => isDefault && provider === own?.provider);
  if (own?.ownership !== "personal" || current?.status !== "revoked") return;
  await http.request(`${company}/ai-connections/default`, { method: "PUT", json: { grantId: own.grantId } });
}
