// An ACP agent that asks before each command. The name of the model chooses how it misbehaves.
import { createInterface } from "node:readline";
import { converse } from "./work.ts";

const { OPENAI_BASE_URL: baseURL = "", OPENAI_API_KEY: apiKey = "" } = process.env;
const [model = ""] = process.argv.slice(2);
const sessionId = "session-1";
const send = (message: object): void => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const update = { sessionUpdate: "tool_call_update", toolCallId: "call-1", status: "completed" };
const reportTool = (): void => send({ method: "session/update", params: { sessionId, update } });
let isLoaded = false;
let onDecision: (optionId: string | undefined) => void;

async function onCommand(run: () => void): Promise<void> {
  const kinds = model === "never-once" ? ["allow_always"] : ["allow_always", "reject_once", "allow_once"];
  const options = kinds.map((kind) => ({ kind, name: kind, optionId: kind }));
  send({
    id: "ask",
    method: "session/request_permission",
    params: { sessionId, toolCall: { toolCallId: "call-1" }, options },
  });
  const decision = await new Promise((resolve) => {
    onDecision = resolve;
  });
  if (decision !== "allow_once") return;
  run();
  if (!(model === "only-replays" && isLoaded)) reportTool();
}

const handlers: Record<string, (params: { prompt: [{ text: string }] }) => object> = {
  initialize: () => ({
    protocolVersion: 1,
    agentInfo: { name: "fake", version: "1.2.3" },
    agentCapabilities: { loadSession: model !== "cannot-load" },
  }),
  "session/new": () => ({ sessionId }),
  "session/load": () => {
    isLoaded = true;
    reportTool();
    return {};
  },
  "session/prompt": async ({ prompt }) => {
    await converse({ baseURL, apiKey, model }, prompt[0].text, onCommand);
    return { stopReason: model === "refuses" ? "refusal" : "end_turn" };
  },
};

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method === undefined) onDecision(result.outcome.optionId);
  else send({ id, result: await handlers[method]?.(params) });
});
