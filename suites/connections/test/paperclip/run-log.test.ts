import { expect, test } from "vitest";
import { diagnose } from "../../src/journey/diagnostics.ts";
import type { RunLog } from "../../src/journey/platform-api.ts";
import { readRunLog } from "../../src/paperclip/api/run-log.ts";
import { Refusal, startDouble } from "./double.ts";

const PAGE_LENGTH = 300;

interface Stored {
  run?: object;
  /** What the agent printed, or null for a log that is gone. */
  printed?: object[] | null;
  events?: object[];
}

async function read({ run, printed = [], events = [] }: Stored): Promise<RunLog> {
  const output = printed?.map((row) => `${JSON.stringify(row)}\n`).join("") ?? "";
  // Neither chunks nor pages end where a row does.
  const log = (output.match(/.{1,40}/gs) ?? [])
    .map((chunk) => `${JSON.stringify({ stream: "stdout", chunk })}\n`)
    .join("");
  const { http } = await startDouble({
    "GET /api/heartbeat-runs/r": { id: "r", status: "failed", ...run },
    "GET /api/heartbeat-runs/r/events": events.map((event, seq) => ({ seq, ...event })),
    "GET /api/heartbeat-runs/r/log": ({ query }) => {
      const [start, end] = [0, PAGE_LENGTH].map((added) => Number(query.get("offset")) + added) as [number, number];
      const page = { content: log.slice(start, end), nextOffset: end < log.length ? end : undefined };
      return printed === null ? new Refusal(404) : page;
    },
    "GET /api/issues/i/attachments": ["r", "other"].map((id) => ({ id, originatingRunId: id })),
  });
  return readRunLog(http, "r");
}

const acpCall = (status: string, text: string): object => ({ type: "acpx.tool_call", status, text });
const nativeCall = (status: string, output: string): object => ({
  eventType: "tool.execution.completed",
  payload: { prpEvent: { payload: { status, output } } },
});
const ranOn = (adapterType: string): object => ({
  runnerProfileJson: { adapterDispatch: { adapterType } },
  contextSnapshot: { issueId: "i" },
});

test.each<[string, Stored]>([
  ["provider_quota", { run: { error: "API Error: 429 rate_limit_error" } }],
  ["provider_quota", { printed: [{ type: "error", error: { data: { message: "Too Many Requests" } } }] }],
  ["provider_overloaded", { printed: [{ type: "acpx.error", childStderrTail: "The model is overloaded." }] }],
  ["session_configuration_unsupported", { run: { stderrExcerpt: "session/set_config_option: Method not found" } }],
  ["shell_restricted", { printed: [acpCall("failed", "Blocked: command substitution detected")] }],
  ["file_conversion_missing", { events: [nativeCall("failed", "could not convert the file")] }],
])("%s comes from an error record", async (code, stored) => {
  expect(diagnose((await read(stored)).errors)).toEqual([code]);
});

test("what the model says, or a tool prints when it works, gives no code", async () => {
  const words = "HTTP 429: quota exceeded, overloaded";
  const printed = [
    { type: "acpx.text_delta", text: words },
    acpCall("completed", words),
    { type: "text", message: words },
  ];
  const log = await read({ run: { stdoutExcerpt: words }, printed, events: [nativeCall("completed", words)] });
  expect(log).toEqual({ isAvailable: true, finishedToolCalls: 2, errors: [] });
});

test.each<[string, Stored, number]>([
  ["OpenCode's finished call", { printed: [{ type: "tool_use", part: { state: { status: "completed" } } }] }, 1],
  ["a call that failed or never ended", { printed: [acpCall("failed", ""), acpCall("pending", "")] }, 0],
  ["the upload of an agent that logs no calls", { run: ranOn("grok_local") }, 1],
  ["the upload of an agent that does", { run: ranOn("claude_local") }, 0],
])("counts %s", async (_name, stored, count) => {
  expect((await read(stored)).finishedToolCalls).toBe(count);
});

test("a log that is gone is marked as missing", async () => {
  expect(await read({ printed: null })).toMatchObject({ isAvailable: false, finishedToolCalls: 0 });
});
