import { expect, test } from "vitest";
import { type Answer, closingEvent, fail, openStream, setUp, sse, succeed } from "./helpers.ts";

const errorEvent: Answer = (response) => openStream(response).end(sse({ error: { type: "overloaded_error" } }));
const prices = { small: { input: 10, output: 100 } };

test.each<[string, string, Answer]>([
  ["401", "credential_rejected", fail(401)],
  ["Bedrock's 403", "credential_rejected", fail(403, "Authentication failed")],
  ["Gemini's 400", "credential_rejected", fail(400, "API key not valid. Please pass a valid API key.")],
  ["LiteLLM's 400", "credential_rejected", fail(400, "no_db_connection")],
  ["xAI's 400", "credential_rejected", fail(400, "Incorrect API key provided: xa***.")],
  ["an expired token", "credential_rejected", fail(400, "The security token included in the request is expired")],
  ["Anthropic's spending limit", "provider_quota", fail(400, "You have reached your specified API usage limits.")],
  ["xAI's spending limit", "provider_quota", fail(403, "Your team has reached its monthly spending limit.")],
  ["OpenRouter's spending limit", "provider_quota", fail(403, "Key limit exceeded (total limit)")],
  ["no credit", "provider_quota", fail(429, "insufficient_quota")],
  ["an hour's wait", "provider_quota", fail(429, "Later", { "retry-after": "3600" })],
  ["OpenAI's 404", "model_unknown", fail(404, "The model `small` does not exist")],
  ["Anthropic's 404", "model_unknown", fail(404, "model: small")],
  ["LiteLLM's 400", "model_unknown", fail(400, "Invalid model name passed in model=small")],
  ["a stream that just ends", "stream_cut", (response) => openStream(response).end(`${sse({})}data: [DONE]\n\n`)],
  ["a dropped connection", "stream_cut", (response) => openStream(response).write(sse({}), () => response.destroy())],
  ["a web page", "provider_reply_invalid", (response) => response.end("<html>")],
])("%s stops the relay at once as %s", async (_name, problem, answer) => {
  const { relay, received, call } = await setUp(answer);
  await call();
  expect(relay.stopped.reason).toBe(problem);
  expect([(await call()).status, received.length]).toEqual([400, 1]);
});

test.each<[string, Answer]>([
  ["provider_quota", fail(429)],
  ["provider_overloaded", fail(503)],
  ["provider_overloaded", errorEvent],
  ["provider_error", fail(500)],
  ["provider_unreachable", (response) => response.destroy()],
])("%s is left to the agent until it lasts", async (problem, answer) => {
  const { relay, call } = await setUp((response, number) => (number === 4 ? succeed : answer)(response, number));
  for (let number = 1; number <= 7; number++) await call();
  expect(relay.stopped.aborted).toBe(false);
  await call();
  expect(relay.stopped.reason).toBe(problem);
});

test.each([
  [404, "The model `tiny` does not exist", undefined],
  [401, "This key may not use tiny", undefined],
  [401, "Bad key", "credential_rejected"],
])("a side call's %i %j stops it: %s", async (status, message, problem) => {
  const { relay, call } = await setUp(fail(status, message));
  await call({ model: "tiny" });
  expect([relay.calls[0]?.purpose, relay.stopped.reason]).toEqual(["side", problem]);
});

test("a call to the route's model counts even without tools", async () => {
  const { relay, call } = await setUp(fail(404, "model_not_found"));
  await call({ model: "small" });
  expect(relay.stopped.reason).toBe("model_unknown");
});

test("a refused request is left to the agent, which may drop features one by one", async () => {
  const { relay, call } = await setUp(fail(400, "The value of max_tokens is invalid"));
  for (let number = 1; number <= 6; number++) await call();
  expect([relay.calls[5]?.problem, relay.stopped.aborted]).toEqual(["request_rejected", false]);
});

test.each([
  ["reported", { "x-litellm-response-cost": "0.02" }],
  ["estimated", { "x-litellm-response-cost": "0", "x-litellm-model-name": "openai/gpt-5" }],
])("an alias behind LiteLLM has a cost that is %s", async (costStatus, headers) => {
  const { relay, call } = await setUp((response) => response.writeHead(200, headers).end(JSON.stringify(closingEvent)));
  await call();
  expect(relay.usage()).toMatchObject({ costStatus, costCents: expect.toSatisfy((cents: number) => cents > 0) });
});

test("a budget is overshot by one call at most, even when calls come together", async () => {
  const { relay, call } = await setUp(succeed, { prices, budgetCents: 3 });
  const replies = await Promise.all(Array.from({ length: 5 }, () => call()));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 400, 400, 400]);
  expect(relay.stopped.reason).toBe("budget_spent");
  expect(relay.usage()).toMatchObject({ calls: 2, costCents: 4, costStatus: "estimated", complete: true });
});

test.each([
  ["call_limit_reached", { maxCalls: 2 }],
  ["token_limit_reached", { maxTokens: 2000 }],
])("an unpriced model ends as %s", async (problem, limits) => {
  const { relay, received, call } = await setUp(succeed, { budgetCents: 1, ...limits });
  for (let number = 1; number <= 3; number++) await call();
  expect([relay.stopped.reason, received.length]).toEqual([problem, 2]);
  expect(relay.usage()).toMatchObject({ costCents: undefined, costStatus: "unpriced" });
});

test("the provider's own cost comes before any price, and a call without a count makes it partial", async () => {
  const usages = [{ ...closingEvent.usage, cost: 0.5 }, undefined];
  const { relay, call } = await setUp(
    (response, number) => openStream(response).end(sse({ ...closingEvent, usage: usages[number - 1] })),
    { prices },
  );
  await call();
  expect(relay.usage()).toMatchObject({ costCents: 50, costStatus: "reported", complete: true });
  await call();
  expect(relay.usage()).toMatchObject({ costCents: 50, costStatus: "partial", complete: false });
});
