import type { HttpClient } from "@seatrial/core";
import { z } from "zod";
import type { RunLog } from "../../journey/platform-api.ts";
import { attachmentRecord, type RunRecord, runRecord } from "./records.ts";

const MAX_PAGES = 8;
const LOG_PAGE_BYTES = 2 ** 20;
const EVENT_PAGE_SIZE = 1000;
/** Their logs have no record of a tool call. An upload needs the run's own token, so it stands as one. */
const SILENT_ADAPTERS = ["grok_local", "hermes_local"];

const logPage = z.object({ content: z.string(), nextOffset: z.number().nullish() });
const logRow = z.object({ stream: z.string(), chunk: z.string() });
const toolPayload = z.object({ status: z.string().nullish(), output: z.unknown().optional() });
const event = z.object({ seq: z.number(), eventType: z.string(), payload: z.unknown() });
const toolEvent = z.object({ prpEvent: z.object({ payload: toolPayload }) });

/** What an ACP agent or OpenCode prints about a tool call or an error. Model output has other types. */
const printed = z.discriminatedUnion("type", [
  z.object({ type: z.literal("acpx.tool_call"), status: z.string(), text: z.unknown().optional() }),
  z.object({ type: z.literal("acpx.error"), message: z.unknown().optional(), childStderrTail: z.unknown().optional() }),
  z.object({
    type: z.literal("tool_use"),
    part: z.object({ state: z.object({ status: z.string(), error: z.unknown().optional() }) }),
  }),
  z.object({ type: z.literal("error"), error: z.unknown().optional(), message: z.unknown().optional() }),
]);

/** A tool call that finished well, or the text of an error. */
type Entry = { finished: true } | { errors: unknown[] };

export async function readRunLog(http: HttpClient, runId: string): Promise<RunLog> {
  const path = `/api/heartbeat-runs/${runId}`;
  const run = (await http.request(path)).json(runRecord);
  const [content, native, uploads] = await Promise.all([
    readContent(http, path),
    readToolEvents(http, path),
    readUploads(http, run),
  ]);
  const entries = [...entriesOf(content ?? ""), ...native, ...uploads];
  const errors = [run.error, run.stderrExcerpt, ...entries.flatMap((entry) => ("errors" in entry ? entry.errors : []))];
  return {
    isAvailable: content !== undefined,
    finishedToolCalls: entries.filter((entry) => "finished" in entry).length,
    errors: errors.filter(Boolean).map((error) => (typeof error === "string" ? error : JSON.stringify(error))),
  };
}

async function readContent(http: HttpClient, path: string): Promise<string | undefined> {
  let content = "";
  let offset = 0;
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await http.request(`${path}/log?offset=${offset}&limitBytes=${LOG_PAGE_BYTES}`, {
      accept: [200, 404],
    });
    if (reply.status === 404) return undefined;
    const { content: more, nextOffset } = reply.json(logPage);
    content += more;
    if (!nextOffset) break;
    offset = nextOffset;
  }
  return content;
}

/** The log is rows of output chunks, and the joined output is rows again. */
function entriesOf(content: string): Entry[] {
  const chunks = rowsOf(content, logRow).filter(({ stream }) => stream === "stdout");
  return rowsOf(chunks.map(({ chunk }) => chunk).join(""), printed).flatMap((row) => {
    switch (row.type) {
      case "acpx.tool_call":
        return toolCall(row.status, row.text);
      case "tool_use":
        return toolCall(row.part.state.status, row.part.state.error);
      case "acpx.error":
        return { errors: [row.message, row.childStderrTail] };
      default:
        return { errors: [row.error, row.message] };
    }
  });
}

/** Only the native runner has these. */
async function readToolEvents(http: HttpClient, path: string): Promise<Entry[]> {
  const events: z.infer<typeof event>[] = [];
  for (let page = 0; page < MAX_PAGES && events.length === page * EVENT_PAGE_SIZE; page++) {
    const query = `afterSeq=${events.at(-1)?.seq ?? 0}&limit=${EVENT_PAGE_SIZE}`;
    events.push(...(await http.request(`${path}/events?${query}`)).json(z.array(event)));
  }
  return events
    .filter(({ eventType }) => eventType === "tool.execution.completed")
    .map(({ payload }) => toolEvent.safeParse(payload).data?.prpEvent.payload)
    .flatMap((call) => toolCall(call?.status, call?.output));
}

async function readUploads(http: HttpClient, { id, runnerProfileJson, contextSnapshot }: RunRecord): Promise<Entry[]> {
  const isSilent = SILENT_ADAPTERS.includes(runnerProfileJson?.adapterDispatch?.adapterType ?? "");
  if (!isSilent || contextSnapshot?.issueId === undefined) return [];
  const reply = await http.request(`/api/issues/${contextSnapshot.issueId}/attachments`);
  return reply.json(z.array(attachmentRecord)).flatMap(({ runId }) => (runId === id ? { finished: true } : []));
}

function toolCall(status: string | null | undefined, output: unknown): Entry[] {
  if (status === "completed") return [{ finished: true }];
  return status === "failed" || status === "error" ? [{ errors: [output] }] : [];
}

function rowsOf<Row>(text: string, shape: z.ZodType<Row>): Row[] {
  return text.split("\n").flatMap((line) => {
    try {
      return [shape.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}
