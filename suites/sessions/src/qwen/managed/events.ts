import { CellFailure } from "@seatrial/core/catalog";
import { HttpError } from "@seatrial/core/http";
import { z } from "zod";
import type { Actor, AgentSession, SessionEvent } from "../../journey/driver.ts";
import { parseJson, parseReply } from "../wire.ts";
import { type ManagedClient, SESSIONS } from "./client.ts";

const PAGE_SIZE = 100;
const MAX_PAGES = 10;

const ENDINGS: Record<string, SessionEvent["ending"]> = {
  "turn.completed": "completed",
  "turn.cancelled": "cancelled",
};

const eventSchema = z.object({
  sequence: z.int(),
  session_id: z.string(),
  turn_id: z.string().nullish(),
  type: z.string(),
  terminal: z.boolean().nullish(),
  data: z.record(z.string(), z.unknown()).nullish(),
});

const pageSchema = z.object({ data: z.array(z.unknown()), has_more: z.boolean() });

export function managedEvents(
  client: ManagedClient,
  actor: Actor,
  sessionId: string,
): Pick<AgentSession, "feed" | "stream"> {
  const path = `${SESSIONS}/${sessionId}/events`;
  return {
    async feed() {
      const events: SessionEvent[] = [];
      for (let pages = 0; pages < MAX_PAGES; pages++) {
        const response = await client.request(actor, `${path}?after=${events.at(-1)?.id ?? 0}&limit=${PAGE_SIZE}`);
        const page = response.json(pageSchema);
        events.push(...page.data.map(toEvent));
        if (!page.has_more) return events;
      }
      throw new CellFailure("listing_incomplete", { subject: "events" });
    },
    async stream(after, signal) {
      const headers = { "last-event-id": String(after) };
      const { events } = await client.stream(actor, `${path}?stream=true`, { headers, signal });
      return (async function* () {
        for await (const { id, data } of events) {
          const event = toEvent(parseJson(data));
          // A client resumes from the frame's id, so it has to be the event's own.
          if (id !== String(event.id)) throw new HttpError("http_bad_reply", 200, "an event's id is not its sequence");
          yield event;
        }
      })();
    },
  };
}

function toEvent(raw: unknown): SessionEvent {
  const { sequence, session_id, turn_id, type, terminal, data } = parseReply(eventSchema, raw);
  return {
    id: sequence,
    sessionId: session_id,
    turnId: turn_id ?? undefined,
    terminal: terminal === true,
    ...(terminal && { ending: ENDINGS[type] ?? "failed" }),
    ...(type === "item.output_text.delta" && { text: String(data?.text ?? "") }),
    ...(type === "item.tool_call.updated" && {
      toolCall: { name: String(data?.name), completed: data?.status === "completed" },
    }),
    raw,
  };
}
