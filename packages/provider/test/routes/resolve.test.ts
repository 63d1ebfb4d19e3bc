import { expect, test } from "vitest";
import { type RouteConfig, rehearsalRoute, resolveRoute, routeNames } from "../../src/index.ts";

function resolve(id: string, config: RouteConfig): object {
  const [agent = "", route = ""] = id.split("/");
  const answer = resolveRoute({ agent, route, config });
  return answer.ok ? answer.route : answer;
}

const gateway = { baseURL: "https://gateway.example/v1", credentialEnv: "QA_KEY", model: "m" };

test.each([
  ["claude/api-key", "messages", "https://api.anthropic.com", "ANTHROPIC_API_KEY"],
  ["codex/api-key", "responses", "https://api.openai.com/v1", "MY_KEY"],
  ["gemini/api-key", "gemini", "https://generativelanguage.googleapis.com", "GEMINI_API_KEY"],
  ["grok/api-key", "chat", "https://api.x.ai/v1", "XAI_API_KEY"],
  ["claude/openrouter", "messages", "https://openrouter.ai/api", "OPENROUTER_API_KEY"],
  ["codex/openrouter", "responses", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"],
  ["claude/bedrock", "bedrock", "https://bedrock-runtime.eu-west-1.amazonaws.com", "AWS_BEARER_TOKEN_BEDROCK"],
])("%s has its vendor's defaults", (id, format, baseURL, credentialEnv) => {
  const models = { claude: "m", codex: "m", gemini: "m", grok: "m" };
  const config = { models, credentials: { codex: "MY_KEY" }, routes: { bedrock: { region: "eu-west-1" } } };
  expect(resolve(id, config)).toMatchObject({ format, baseURL, credentialEnv, model: "m" });
});

test.each(["", "/", "/v1", "/v1/"])("a base URL may end in %j", (end) => {
  const settings = { ...gateway, baseURL: `https://gateway.example/team${end}` };
  const config = { routes: { messages: settings, chat: settings } };
  expect(resolve("claude/messages", config)).toMatchObject({ baseURL: "https://gateway.example/team" });
  expect(resolve("qwen/chat", config)).toMatchObject({ baseURL: "https://gateway.example/team/v1" });
});

test.each<[string, RouteConfig, string]>([
  ["codex/responses", {}, "route_not_configured"],
  ["codex/unheard-of", {}, "route_not_configured"],
  ["codex/api-key", {}, "model_not_configured"],
  ["claude/subscription", {}, "model_not_configured"],
  ["claude/bedrock", { routes: { bedrock: { model: "m" } } }, "region_not_configured"],
])("%s says what it lacks", (id, config, code) => {
  expect(resolve(id, config)).toMatchObject({ code, nextStep: expect.stringContaining("in the config") });
});

test.each(["responses", "api-key", "openrouter"])("no vendor's key goes to another address on %s", (route) => {
  const config = { credentials: { codex: "MY_KEY" }, routes: { [route]: { baseURL: gateway.baseURL, model: "m" } } };
  expect(resolve(`codex/${route}`, config)).toMatchObject({ code: "credential_not_configured" });
});

test("a route without auth needs no key", () => {
  const config: RouteConfig = { routes: { chat: { ...gateway, auth: "none" } } };
  expect(resolve("qwen/chat", config)).toMatchObject({ auth: "none", credentialEnv: undefined });
});

test("an agent's override keeps the other fields, but takes no key to another origin", () => {
  const routes = { chat: gateway, "qwen.chat": { model: "other" }, "opencode.chat": { baseURL: "https://b.example" } };
  expect(resolve("qwen/chat", { routes })).toMatchObject({ ...gateway, model: "other" });
  expect(resolve("opencode/chat", { routes })).toMatchObject({ code: "credential_not_configured" });
});

test("a named route may have a dot in its name", () => {
  expect(routeNames({ routes: { "gpt-4.1": { kind: "chat" } } }).at(-1)).toBe("gpt-4.1");
});

test("a named route has a kind, which is all that a rehearsal takes from it", () => {
  const config: RouteConfig = { routes: { mine: { ...gateway, kind: "chat", headers: { team: { env: "TEAM" } } } } };
  expect(routeNames(config).slice(-2)).toEqual(["chat", "mine"]);
  expect(resolve("qwen/mine", config)).toMatchObject({ name: "mine", kind: "chat", format: "chat" });
  const answer = rehearsalRoute({ agent: "qwen", route: "mine", config, url: "http://127.0.0.1:9" });
  expect(answer).toMatchObject({ route: { baseURL: "http://127.0.0.1:9/v1", model: "rehearsal-model" } });
  expect(JSON.stringify(answer)).not.toMatch(/QA_KEY|TEAM/);
});
