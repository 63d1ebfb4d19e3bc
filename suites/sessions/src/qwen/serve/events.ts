import { CellFailure } from "@seatrial/core/catalog";
import type { ServerEvent } from "@seatrial/core/http";
import { z } from "zod";
import type { SessionEvent } from "../../journey/driver.ts";
import { toolInputSchema } from "../tools.ts";
import { idSchema, parseJson, parseReply } from "../wire.ts";

const ENDINGS: Record<string, SessionEvent["ending"]> = { end_turn: "completed", cancelled: "cancelled" };

const toolMeta = z.object({ toolName: z.string().optional() }).optional();

const frameSchema = z.object({
  /** The frames that steer a stream have none. */
  id: z.int().optional(),
  type: z.string(),
  promptId: z.string().optional(),
  data: z.looseObject({ sessionId: z.string().optional(), stopReason: z.string().optional() }).optional(),
});

const updateSchema = z.object({
  sessionUpdate: z.string(),
  status: z.unknown().optional(),
  content: z.unknown().optional(),
  _meta: toolMeta,
});

export const askedSchema = z.object({
  requestId: idSchema,
  toolCall: z.object({ _meta: toolMeta, rawInput: toolInputSchema.optional() }),
  options: z.array(z.object({ kind: z.string(), optionId: z.string() })),
});

export type Frame = z.infer<typeof frameSchema> & { raw: unknown };

export async function* framesOf(events: AsyncIterable<ServerEvent>): AsyncGenerator<Frame> {
  for await (const { data } of events) {
    const raw = parseJson(data);
    const frame = { ...parseReply(frameSchema, raw), raw };
    if (frame.type === "state_resync_required") throw new CellFailure("listing_incomplete", { subject: "events" });
    yield frame;
  }
}

/** Nothing for a frame that is no event of the session. */
export function eventsIn({ id, type, promptId, data, raw }: Frame): SessionEvent[] {
  if (id === undefined) return [];
  const event = { id, sessionId: data?.sessionId, turnId: promptId, raw };
  if (type === "turn_complete" || type === "turn_error") {
    return [{ ...event, terminal: true, ending: ENDINGS[data?.stopReason ?? ""] ?? "failed" }];
  }
  return [type === "session_update" ? { ...event, ...describeUpdate(data?.update) } : event];
}

function describeUpdate(update: unknown): Pick<SessionEvent, "toolCall" | "text"> {
  const { sessionUpdate, status, content, _meta } = parseReply(updateSchema, update);
  if (sessionUpdate === "tool_call" || sessionUpdate === "tool_call_update") {
    return { toolCall: { name: _meta?.toolName, completed: status === "completed" } };
  }
  if (sessionUpdate !== "agent_message_chunk") return {};
  return parseReply(z.object({ text: z.string().optional() }), content);
}
