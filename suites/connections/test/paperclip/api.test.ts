import { expect, test } from "vitest";
import type { ConnectionAxes } from "../../src/journey/driver.ts";
import type { Company, PlatformApi } from "../../src/journey/platform-api.ts";
import { createApi } from "../../src/paperclip/api/api.ts";
import { type Double, openApiOf, startDouble } from "./double.ts";

const company = { id: "co" } as Company;
const TEST = "POST /api/companies/co/adapters/grok_local/test-environment";

function attachedTo({ http }: Double): PlatformApi {
  return createApi(http, { config: { target: { mode: "attach" } } } as never);
}

test.each([
  ["release", "local", "grok_command_unresolvable", { code: "agent_cli_missing", subject: "grok" }, 1],
  ["release", "local", "grok_cwd_invalid", undefined, 1],
  ["release", "daytona", "grok_command_unresolvable", undefined, 0],
  ["newer", "local", "grok_command_unresolvable", undefined, 0],
] as const)("a %s build's %s environment with %s lacks %j", async (build, kind, code, lack, tests) => {
  const double = await startDouble({
    "GET /api/openapi.json": openApiOf(build),
    [TEST]: { status: "fail", checks: [{ code, level: "error" }] },
  });
  const axes = { agent: "grok" } as ConnectionAxes;
  expect(await attachedTo(double).findLackIn?.(company, { id: "env", kind }, axes)).toEqual(lack);
  expect(double.calls.filter(({ route }) => route === TEST)).toHaveLength(tests);
});

test("only a wake that was put off is queued work", async () => {
  const double = await startDouble({
    "GET /api/issues/done/diagnostics/wakes": { events: [{ status: "completed" }, { kind: "activity" }] },
    "GET /api/issues/waiting/diagnostics/wakes": { events: [{ status: "deferred_issue_execution" }] },
  });
  const ask = (id: string): unknown => attachedTo(double).hasQueuedWork?.(company, { id, url: "" });
  expect(await Promise.all(["done", "waiting", "unknown"].map(ask))).toEqual([false, true, false]);
});
