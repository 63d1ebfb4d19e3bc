import type { AttemptResult } from "@seatrial/core";
import type { Page } from "playwright";
import type { PlatformApi, PlatformPages, Run, Visit } from "../../src/index.ts";

/** One way for a platform to go wrong, and what the journey must make of it. */
export interface Twist {
  at?: string;
  expected: Partial<Record<keyof AttemptResult, unknown>>;
  api?(api: PlatformApi): Partial<PlatformApi>;
  pages?(pages: PlatformPages, page: Page, visit: Visit): Partial<PlatformPages>;
}

type Lists = "listConnections" | "listAgents" | "listRuns" | "listAttachments" | "listEnvironments";
type Item<List extends Lists> = Awaited<ReturnType<PlatformApi[List]>>[number];

function rewrite<List extends Lists>(list: List, change: (items: Item<List>[]) => Item<List>[]): Twist["api"] {
  return (api) => ({ [list]: async (...args: unknown[]) => change(await Reflect.apply(api[list], api, args)) });
}

function patch<List extends Lists>(list: List, fields: Partial<Item<List>>): Twist["api"] {
  return rewrite(list, (items) => items.map((item) => ({ ...item, ...fields })));
}

function fails(at: string, code: string, subject?: string): Pick<Twist, "at" | "expected"> {
  return { at, expected: { outcome: "failed", code, ...(subject && { subject }) } };
}

function failsCleanup(code: string): Pick<Twist, "expected"> {
  return { expected: { outcome: "failed", code, failureClass: "cleanup_failure", cleanup: "failed" } };
}

function failsWith(error: string): Twist["api"] {
  const readRunLog = async () => ({ isAvailable: true, finishedToolCalls: 0, errors: [error] });
  return (api) => ({ ...patch("listRuns", { status: "failed" })?.(api), readRunLog });
}

function addRuns(count: number, fields: Partial<Run>): Twist["api"] {
  return rewrite("listRuns", (runs) =>
    runs.flatMap((run) => [...Array.from({ length: count }, (_, n) => ({ ...run, id: `more_${n}`, ...fields })), run]),
  );
}

const nothing = async (): Promise<undefined> => undefined;
const lostResponse: Twist["pages"] = (pages) => ({
  saveConnection: (enterKey) => pages.saveConnection(enterKey).then(() => Promise.reject(new Error("lost"))),
});

/** Once the first turn is judged, the platform adds a run of its own, which would swallow a reply while it is active. */
function lateRun(): Twist {
  let looksWhileActive: number | undefined;
  return {
    expected: { outcome: "passed" },
    api: (api) => ({
      readRunLog(company, runId) {
        looksWhileActive ??= 3;
        return api.readRunLog(company, runId);
      },
      ...rewrite("listRuns", (runs) => {
        if (looksWhileActive === undefined) return runs;
        return [...runs, { id: "late", status: --looksWhileActive > 0 ? "active" : "succeeded" }];
      })?.(api),
    }),
    pages: (pages) => ({
      sendReply: (task, prompt) => (Number(looksWhileActive) > 0 ? Promise.reject() : pages.sendReply(task, prompt)),
    }),
  };
}

/** The reply meets a run of the platform's own. Its run is put off, and begins well after that one has ended. */
function putOffReply(): Twist {
  let begin: (() => Promise<void>) | undefined;
  let looks = 0;
  return {
    expected: { outcome: "passed" },
    pages: (pages) => ({
      async sendReply(task, prompt) {
        begin = () => pages.sendReply(task, prompt);
      },
    }),
    api: (api) => ({
      ...rewrite("listRuns", (runs) => (begin ? [...runs, { ...(runs[0] as Run), id: "own" }] : runs))?.(api),
      async hasQueuedWork() {
        if (++looks === 3) await begin?.();
        return looks <= 3;
      },
    }),
  };
}

export const IN_OWN_COMPANY: Record<string, Twist> = {
  none: { expected: { outcome: "passed" } },
  "no-environment": {
    expected: { outcome: "blocked_target", code: "environment_missing" },
    api: patch("listEnvironments", { kind: "daytona" }),
  },
  "no-cli": {
    expected: { outcome: "blocked_target", code: "cli_missing", subject: "skipper" },
    api: () => ({ findLackIn: async () => ({ code: "cli_missing", subject: "skipper" }) }),
  },
  "lack-shown-by-run": {
    expected: { outcome: "blocked_target", code: "cli_missing" },
    api: patch("listRuns", { status: "failed", lack: { code: "cli_missing" } }),
  },
  "lack-after-a-run": {
    ...fails("followup", "run_failed"),
    api: rewrite("listRuns", (runs) =>
      runs.map((run, index) => (index === 0 ? run : { ...run, status: "failed", lack: { code: "cli_missing" } })),
    ),
  },
  "unasked-sign-in-stays": {
    ...failsCleanup("sign_in_not_cancelled"),
    api: () => ({ readSignIn: async (_company, id) => ({ id, status: "open" }), cancelSignIn: nothing }),
    pages: (_pages, _page, visit) => ({ showsConnection: async () => Boolean(await visit.adoptSignIn?.("unasked")) }),
  },
  "form-elsewhere": {
    expected: { outcome: "blocked_target", code: "page_left_target" },
    pages: (_pages, page) => ({
      async saveConnection(enterKey) {
        await page.setContent("<input>");
        await enterKey?.(page.locator("input"));
        return "unreached";
      },
    }),
  },
  unlisted: { ...fails("connection_created", "connection_not_saved"), api: rewrite("listConnections", () => []) },
  "saved-twice": {
    ...fails("connection_created", "connection_duplicated"),
    pages: (pages) => ({
      saveConnection: (enterKey) => pages.saveConnection(enterKey).then(() => pages.saveConnection(enterKey)),
    }),
  },
  "old-connection": {
    ...fails("connection_created", "connection_not_new"),
    api: rewrite("listConnections", () => [
      { id: "old", name: "", method: "api_key", provider: "", route: "chat", isUsable: false },
    ]),
    pages: () => ({ saveConnection: async () => "old" }),
  },
  method: {
    ...fails("connection_created", "connection_mismatch", "method"),
    api: patch("listConnections", { method: "subscription" }),
  },
  provider: {
    ...fails("connection_created", "connection_mismatch", "provider"),
    api: patch("listConnections", { provider: "xai" }),
  },
  route: {
    ...fails("connection_created", "connection_mismatch", "route"),
    api: patch("listConnections", { route: "messages" }),
  },
  address: {
    ...fails("connection_created", "connection_mismatch", "baseURL"),
    api: patch("listConnections", { baseURL: "other" }),
  },
  "not-shown": {
    ...fails("connection_reloaded", "connection_lost_on_reload"),
    pages: () => ({ showsConnection: async () => false }),
  },

  "no-agent": { ...fails("agent_created", "agent_not_saved"), api: rewrite("listAgents", () => []) },
  ...Object.fromEntries(
    ["harness", "generation", "model", "connectionId", "environmentId"].map((field) => [
      `agent-${field.toLowerCase()}`,
      { ...fails("agent_created", "agent_mismatch", field), api: patch("listAgents", { [field]: "other" }) },
    ]),
  ),
  "wizard-refuses": {
    ...fails("agent_created", "setup_probe_failed", "cli_missing"),
    pages: () => ({
      createAgent: async () => ({ probe: { passed: false, failedChecks: ["cli_missing", "Some prose"] } }),
    }),
  },

  "never-runs": { ...fails("first_run", "turn_timed_out"), api: rewrite("listRuns", () => []) },
  "too-many-runs": { ...fails("first_run", "run_limit_exceeded"), api: addRuns(3, { status: "failed" }) },
  "over-budget": { ...fails("first_run", "budget_exceeded"), api: patch("listRuns", { usage: { costCents: 201 } }) },
  "budget-used-up": { ...fails("followup", "budget_exceeded"), api: patch("listRuns", { usage: { costCents: 200 } }) },
  "run-fails": {
    at: "first_run",
    expected: { code: "run_failed", failureClass: "product", diagnostics: [] },
    api: failsWith("Oops"),
  },
  quota: {
    at: "first_run",
    expected: { code: "provider_quota", failureClass: "provider", diagnostics: ["provider_quota"] },
    api: failsWith("The provider answered with HTTP 429."),
  },
  "other-environment": {
    ...fails("first_run", "run_attribution_mismatch", "environmentId"),
    api: patch("listRuns", { environmentId: undefined }),
  },
  "stray-run": {
    ...fails("first_run", "run_attribution_mismatch", "connectionId"),
    api: addRuns(1, { status: "failed", connectionId: "other" }),
  },
  "file-from-cancelled-run": {
    ...fails("artifact", "artifact_missing"),
    api: (api) => ({
      ...addRuns(1, { status: "cancelled" })?.(api),
      ...patch("listAttachments", { runId: "more_0" })?.(api),
    }),
  },
  "other-uploader": {
    ...fails("tool_receipt", "upload_attribution_mismatch"),
    api: patch("listAttachments", { agentId: "other" }),
  },
  "no-uploading-run": {
    ...fails("tool_receipt", "upload_attribution_mismatch"),
    api: patch("listAttachments", { runId: undefined }),
  },
  "no-log": {
    at: "tool_receipt",
    expected: { code: "run_log_missing", runs: [{ logAvailable: false }] },
    api: () => ({ readRunLog: async () => ({ isAvailable: false, finishedToolCalls: 0, errors: [] }) }),
  },
  "followup-elsewhere": {
    ...fails("followup", "run_attribution_mismatch", "connectionId"),
    api: rewrite("listRuns", (runs) =>
      runs.map((run, index) => (index === 0 ? run : { ...run, connectionId: "other" })),
    ),
  },
  "late-run": lateRun(),
  "put-off-reply": putOffReply(),
  "no-link": { ...fails("visible_result", "attachment_not_shown"), pages: () => ({ findDownload: nothing }) },
  "wrong-link": {
    ...fails("visible_result", "attachment_not_downloadable"),
    pages: () => ({ findDownload: async () => "/api/me" }),
  },
  "other-page": {
    ...fails("visible_result", "wrong_page"),
    pages: (pages, page) => ({
      reloadTask: (task) => pages.reloadTask(task).then(() => page.evaluate("history.replaceState(null, '', '/')")),
    }),
  },

  "stays-active": { ...failsCleanup("agent_not_paused"), api: () => ({ pauseAgent: nothing }) },
  "stays-open": { ...failsCleanup("company_not_archived"), api: () => ({ archiveCompany: nothing }) },
  "run-goes-on": {
    at: "first_run",
    expected: {
      cleanup: "failed",
      runs: [{ status: "active", logAvailable: true }],
      resources: [
        {},
        {},
        { status: "removed" },
        { status: "removed" },
        { fixture: "agent", code: "run_not_cancelled" },
      ],
    },
    api: patch("listRuns", { status: "active" }),
  },
  "sign-in-goes-on": {
    at: "connection_created",
    expected: { cleanup: "failed", resources: [{}, {}, {}, { fixture: "connection", code: "sign_in_not_cancelled" }] },
    api: () => ({
      findSignIns: async () => [{ id: "s", status: "open" }],
      readSignIn: async () => ({ id: "s", status: "open" }),
    }),
    pages: lostResponse,
  },
};

export const IN_SUPPLIED_COMPANY: Record<string, Twist> = {
  "agent-stays": { ...failsCleanup("agent_not_deleted"), api: () => ({ deleteAgent: nothing }) },
  nameless: {
    at: "connection_created",
    expected: {
      cleanup: "failed",
      resources: [{}, {}, {}, { fixture: "connection", code: "connection_owner_unknown" }],
    },
    api: patch("listConnections", { name: "Unnamed" }),
    pages: lostResponse,
  },
};
