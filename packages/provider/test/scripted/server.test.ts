import { createChallenge } from "@seatrial/oracle";
import { expect, onTestFinished, test } from "vitest";
import { madeUpKey, type Script, startScriptedModel } from "../../src/index.ts";
import { createFrameReader } from "../../src/meter/event-stream.ts";

const apiKey = madeUpKey();
const [{ prompt, nonce }] = createChallenge().turns;
const messages = [{ role: "user", content: prompt }];

async function start(script?: Script): Promise<(path: string, body: object, key?: string) => Promise<Response>> {
  const model = await startScriptedModel({ apiKey, script });
  onTestFinished(model.close);
  return (path, body, key = apiKey) =>
    fetch(model.url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: JSON.stringify({ model: "m", ...body }),
    });
}

test.each([
  ["/v1/chat/completions", { messages, tools: [{ type: "function", function: { name: "shell" } }] }],
  ["/api/v1/messages", { messages, max_tokens: 9, tools: [{ name: "Bash", input_schema: {} }] }],
  ["/openai/v1/responses", { input: prompt, tools: [{ type: "function", name: "exec_command" }] }],
])("%s calls the shell, for the right key only", async (path, body) => {
  const post = await start();
  expect(await (await post(path, body)).text()).toContain(nonce);
  expect((await post(path, body, madeUpKey())).status).toBe(401);
});

test("Codex's code mode gets a free-form call, then text", async () => {
  const post = await start();
  const input = [{ type: "additional_tools", tools: [{ type: "custom", name: "exec" }] }, ...messages];
  const events = await (await post("/v1/responses", { input, stream: true })).text();
  const { item } = JSON.parse(/^data: (.*"response.output_item.done".*)$/m.exec(events)?.[1] ?? "");
  expect(item).toMatchObject({ type: "custom_tool_call", input: expect.stringContaining("tools.exec_command") });

  const output = { type: "custom_tool_call_output", call_id: item.call_id, output: [{ text: "ok" }] };
  const next = await post("/v1/responses", { input: [...input, item, output], stream: true });
  expect(await next.text()).toContain("I ran the command");
});

test("Bedrock's InvokeModel stream wraps each event in base64, once", async () => {
  const post = await start(() => ({ text: "Hello" }));
  const reply = await post("/model/m/invoke-with-response-stream", { messages, max_tokens: 9 });
  const types: string[] = [];
  const read = createFrameReader((_headers, payload) => types.push(JSON.parse(atob(JSON.parse(payload).bytes)).type));
  read(Buffer.from(await reply.arrayBuffer()));
  expect([types[0], types.at(-1)]).toEqual(["message_start", "message_stop"]);
});

test("a script can answer with an error", async () => {
  const post = await start(() => ({ error: { status: 429, message: "Slow down" } }));
  expect((await post("/v1/chat/completions", { messages })).status).toBe(429);
});
