import { CellFailure } from "@seatrial/core/catalog";
import { type HttpClient, HttpError } from "@seatrial/core/http";
import { z } from "zod";
import type { AgentSession } from "../../journey/driver.ts";
import { idSchema, parseReply } from "../wire.ts";
import { askedSchema, eventsIn, type Frame, framesOf } from "./events.ts";

const OPTION_KINDS = { allow: "allow_once", deny: "reject_once" };

export function serveSession(http: HttpClient, ids: { sessionId: string; clientId: string }): AgentSession {
  const path = `/session/${ids.sessionId}`;
  const headers = { "x-qwen-client-id": ids.clientId };
  const offers = new Map<string, z.infer<typeof askedSchema>["options"]>();

  async function open(after: number, signal?: AbortSignal): Promise<AsyncIterable<Frame>> {
    const request = { headers: { ...headers, "last-event-id": String(after) }, ...(signal && { signal }) };
    return framesOf((await http.stream(`${path}/events`, request)).events);
  }

  /** The server has no feed but its stream, in which a frame marks the end of the backlog. */
  async function backlog(): Promise<Frame[]> {
    const frames: Frame[] = [];
    for await (const frame of await open(0)) {
      if (frame.type === "replay_complete") return frames;
      frames.push(frame);
    }
    throw new CellFailure("stream_ended_early");
  }

  return {
    id: ids.sessionId,
    async prompt(text) {
      const response = await http.request(`${path}/prompt`, { headers, json: { prompt: [{ type: "text", text }] } });
      return response.json(z.object({ promptId: idSchema })).promptId;
    },
    feed: async () => (await backlog()).flatMap(eventsIn),
    async stream(after, signal) {
      const frames = await open(after, signal);
      return (async function* () {
        for await (const frame of frames) yield* eventsIn(frame);
      })();
    },
    async permissionRequests(turnId) {
      const frames = await backlog();
      const resolved = frames.filter(({ type }) => type === "permission_resolved").map(({ data }) => data?.requestId);
      const asked = frames.filter(({ type, promptId }) => type === "permission_request" && promptId === turnId);
      return asked.map(({ data }) => {
        const { requestId: id, toolCall, options } = parseReply(askedSchema, data);
        offers.set(id, options);
        return {
          id,
          isPending: !resolved.includes(id),
          tool: toolCall._meta?.toolName ?? "",
          input: toolCall.rawInput,
        };
      });
    },
    async decide({ id }, decision) {
      const option = offers.get(id)?.find(({ kind }) => kind === OPTION_KINDS[decision]);
      if (option === undefined) throw new HttpError("http_bad_reply", 200, `no ${OPTION_KINDS[decision]} on offer`);
      const json = { outcome: { outcome: "selected", optionId: option.optionId } };
      await http.request(`${path}/permission/${id}`, { headers, json });
      return { id, replayed: false };
    },
    async cancel() {
      await http.request(`${path}/cancel`, { headers, json: {} });
    },
  };
}
