import { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk";
import { CellFailure } from "@seatrial/core/catalog";
import type { Start, ToolOutcome, TurnReport, TurnRequest } from "./driver.ts";

type Child = Awaited<ReturnType<Start>>;

const exitWaitMs = 2000;

// No file or terminal access is offered: the agent's own tools are what is being tested.
const greeting: acp.InitializeRequest = { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} };

export function askVersion(child: Child): Promise<string | undefined> {
  return acp
    .client({ name: "seatrial" })
    .connectWith(streamOf(child), async (agent) => {
      const { agentInfo } = await agent.request("initialize", greeting);
      return /^[\w.+-]{1,50}$/.exec(agentInfo?.version ?? "")?.[0] ?? "unknown";
    })
    .catch(() => undefined);
}

export async function runTurn(child: Child, request: TurnRequest & { authMethod?: string }): Promise<TurnReport> {
  const tools: ToolOutcome[] = [];
  const client = acp
    .client({ name: "seatrial" })
    .onNotification("session/update", ({ params: { update } }) => {
      if (update.sessionUpdate !== "tool_call" && update.sessionUpdate !== "tool_call_update") return;
      if (update.status === "completed") tools.push("finished");
      if (update.status === "failed") tools.push("failed");
    })
    .onRequest("session/request_permission", ({ params: { options } }) => {
      const once = options.find(({ kind }) => kind === "allow_once");
      if (once === undefined) tools.push("denied");
      return { outcome: once ? { outcome: "selected", optionId: once.optionId } : { outcome: "cancelled" } };
    });

  const report = await client.connectWith(streamOf(child), async (agent) => {
    const sessionId = await openSession(agent, request);
    // Loading a session replays its earlier tool calls.
    tools.length = 0;
    const { stopReason } = await agent.request("session/prompt", {
      sessionId,
      prompt: [{ type: "text", text: request.prompt }],
    });
    return { ended: stopReason === "end_turn", conversationId: sessionId, tools };
  });
  // An agent may save its conversation only when its input ends.
  child.stdin.end();
  child.stdout.resume();
  await Promise.race([child.exited, setTimeout(exitWaitMs, undefined, { ref: false })]);
  return report;
}

async function openSession(
  agent: acp.ClientContext,
  { access, resume, authMethod }: TurnRequest & { authMethod?: string },
): Promise<string> {
  const { agentCapabilities: can } = await agent.request("initialize", greeting);
  if (authMethod !== undefined) await agent.request("authenticate", { methodId: authMethod });
  const place: acp.NewSessionRequest = { cwd: access.workspace, mcpServers: [] };
  if (resume === undefined) return (await agent.request("session/new", place)).sessionId;

  if (can?.sessionCapabilities?.resume) await agent.request("session/resume", { ...place, sessionId: resume });
  else if (can?.loadSession) await agent.request("session/load", { ...place, sessionId: resume });
  else throw new CellFailure("conversation_not_resumable");
  return resume;
}

function streamOf({ stdin, stdout }: Child): acp.Stream {
  return acp.ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream<Uint8Array>);
}
