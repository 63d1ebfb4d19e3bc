import { readFileSync } from "node:fs";
import { type Locator, type OwnedBrowser, openBrowser } from "@seatrial/browser";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import type { ConnectionAxes } from "../../src/journey/driver.ts";
import type { Agent, Connection } from "../../src/journey/platform-api.ts";
import type { SelectedRoute } from "../../src/journey/platform-pages.ts";
import { cancelSignIn, readSignIn } from "../../src/paperclip/api/sign-ins.ts";
import { createPages } from "../../src/paperclip/pages/pages.ts";
import { openApiOf, Refusal, startDouble } from "./double.ts";

const COMPANY = "/api/companies/co";
const GATEWAY = "https://gateway.example/v1";
const saved = { name: "Saved" } as Connection;
const enterKey = (field: Locator): Promise<void> => field.fill("made-up-key");
let browser: OwnedBrowser;

beforeAll(async () => {
  browser = await openBrowser();
  return () => browser.close();
});

/** The pages of a cell such as `claude/legacy/local/apps/api-key`, on the double. */
async function open(cell: string, selected: Partial<SelectedRoute> = {}, answers: object = {}) {
  const [agent, generation, kind, entry, routeKind] = cell.split("/");
  const axes = { agent, generation, environment: kind, entry, route: routeKind } as ConnectionAxes;
  const probe = { status: "pass", checks: [] };
  const { baseURL, http, calls } = await startDouble({
    page: readFileSync(new URL("newer-build.html", import.meta.url), "utf8"),
    "GET /api/openapi.json": openApiOf("newer"),
    "GET /api/instance/settings": { defaultEnvironmentId: "local-env" },
    [`GET ${COMPANY}/ai-connections`]: { connections: [] },
    [`POST ${COMPANY}/ai-connections`]: { connectionId: "made" },
    [`POST ${COMPANY}/adapters/${generation === "native" ? "paperclip_runner" : `${agent}_local`}/test-environment`]:
      probe,
    [`POST ${COMPANY}/agent-hires`]: { agent: { id: "hired" } },
    [`POST ${COMPANY}/issues`]: { id: "task", identifier: "QA-1" },
    ...answers,
  });
  const session = await browser.newSession();
  onTestFinished(() => session.close());
  const method = routeKind === "subscription" ? "subscription" : "api_key";
  const route = { kind: routeKind, method, provider: "anthropic", model: "listed-model", ...selected } as SelectedRoute;
  const company = { id: "co", slug: "QA", name: "QA", isArchived: false };
  const environment = { id: `${kind}-env`, kind: axes.environment };
  const pages = createPages({ session, baseURL, http }, { axes, company, environment, route, name: "Connection QA 1" });
  const posted = (): unknown => calls.findLast(({ route }) => route.startsWith("POST"))?.body;
  return { pages, posted, http, page: session.page };
}

const gateway = (auth: string) => ({ baseURL: GATEWAY, api: { auth } }) as Partial<SelectedRoute>;
const routed = (routing: object): object => ({ apiKey: "made-up-key", routing: { auth: "bearer", ...routing } });
const connections: [string, string, Partial<SelectedRoute>, object][] = [
  ["claude", "api-key", {}, { provider: "anthropic", apiKey: "made-up-key" }],
  ["gemini", "api-key", { provider: "google" }, { provider: "google", apiKey: "made-up-key" }],
  ["hermes", "openrouter", {}, routed({ kind: "openrouter" })],
  [
    "claude",
    "bedrock",
    { api: { format: "bedrock", auth: "bearer", region: "eu-west-1" } },
    routed({ kind: "bedrock", region: "eu-west-1" }),
  ],
  ["codex", "responses", gateway("bearer"), routed({ kind: "gateway", protocol: "responses", baseUrl: GATEWAY })],
  [
    "claude",
    "messages",
    gateway("api_key"),
    routed({ kind: "gateway", protocol: "messages", baseUrl: GATEWAY, auth: "api_key" }),
  ],
  [
    "opencode",
    "chat",
    gateway("none"),
    { routing: { kind: "gateway", protocol: "chat", baseUrl: GATEWAY, auth: "none" } },
  ],
];

for (const entry of ["agent", "apps"]) {
  test.each(connections)(`saves %s's %s connection through ${entry}`, async (agent, kind, route, expected) => {
    const { pages, posted } = await open(`${agent}/legacy/local/${entry}/${kind}`, route);
    expect(await pages.saveConnection(route.api?.auth === "none" ? undefined : enterKey)).toBe("made");
    expect(posted()).toEqual(expected);
  });
}

test.each([
  [{ details: { code: "ai_connection_api_key_rejected" } }, "provider_key_rejected"],
  [{ details: { code: "ai_connection_billing_required" } }, "provider_key_not_verified: billing_required"],
  [{ error: "Could not verify the account. Try again." }, "provider_key_not_verified: no reason given"],
  [{ error: "Viewers cannot create AI connections" }, "connection_refused"],
])("gives a code for the refusal %j", async (body, message) => {
  const answers = { [`POST ${COMPANY}/ai-connections`]: new Refusal(422, body) };
  const { pages } = await open("codex/legacy/local/apps/openrouter", {}, answers);
  await expect(pages.saveConnection(enterKey)).rejects.toMatchObject({ message });
});

test.each([
  ["claude/legacy/local/apps/api-key", "listed-model", { adapterType: "claude_local", model: "listed-model" }],
  [
    "codex/native/daytona/apps/responses",
    "alias",
    { adapterType: "paperclip_runner", model: "alias", environment: "daytona-env" },
  ],
  ["opencode/legacy/local/apps/chat", "alias", { adapterType: "opencode_local", model: "paperclip/alias" }],
])("sets an agent up for %s", async (cell, model, expected) => {
  const { pages, posted } = await open(cell, { model });
  expect(await pages.createAgent(saved)).toEqual({ id: "hired", probe: { passed: true, failedChecks: [] } });
  expect(posted()).toEqual({ connection: "Saved", ...expected });
});

test("a test that fails saves no agent, and a missing CLI blocks the cell", async () => {
  const failing = (agent: string, code: string): object => ({
    [`POST ${COMPANY}/adapters/${agent}_local/test-environment`]: {
      status: "fail",
      checks: [{ code, level: "error" }],
    },
  });
  const claude = await open("claude/legacy/local/apps/api-key", {}, failing("claude", "no_answer"));
  expect(await claude.pages.createAgent(saved)).toEqual({ probe: { passed: false, failedChecks: ["no_answer"] } });
  const hermes = await open("hermes/legacy/local/apps/chat", {}, failing("hermes", "hermes_cli_not_found"));
  await expect(hermes.pages.createAgent(saved)).rejects.toMatchObject({ code: "agent_cli_missing" });
});

test("sends a task to the agent", async () => {
  const { pages, posted } = await open("claude/legacy/local/apps/api-key");
  expect(await pages.sendTask({} as Agent, "Do it.")).toEqual({
    id: "task",
    url: expect.stringMatching(/QA\/issues\/QA-1$/),
  });
  expect(posted()).toEqual({ assignee: "Connection QA 1", description: "Do it." });
});

test("names the step at which a page is not as expected", async () => {
  const { pages, page } = await open("claude/legacy/local/apps/api-key", {}, { page: "<main>Redesigned</main>" });
  page.setDefaultTimeout(500);
  await expect(pages.saveConnection(enterKey)).rejects.toThrow("page_not_as_expected: save a connection");
});

test("follows a remote sign-in that the person starts over, and can cancel it", async () => {
  const sessions = `${COMPANY}/adapters/codex_local/login-sessions`;
  const ids = ["first", "second"];
  const first = { status: "waiting_for_user" };
  const { pages, page, http } = await open(
    "codex/legacy/daytona/agent/subscription",
    {},
    {
      [`POST ${sessions}`]: () => ({ sessionId: ids.shift() }),
      [`GET ${sessions}/first`]: first,
      [`POST ${sessions}/first/cancel`]: () => Object.assign(first, { status: "cancelled" }),
      [`GET ${COMPANY}/ai-connections/login/second`]: { connectionId: "made" },
    },
  );
  const id = await pages.beginSignIn();
  expect(await readSignIn(http, COMPANY, id)).toEqual({ id, status: "open" });
  await cancelSignIn(http, COMPANY, id);
  expect(await readSignIn(http, COMPANY, id)).toEqual({ id, status: "ended" });

  await page.getByRole("button", { name: "Start sign-in again" }).click();
  await expect
    .poll(() => pages.watchSignIn?.(), { timeout: 60_000 })
    .toEqual({ id: expect.stringContaining("second"), status: "connected", connectionId: "made" });
});
