import { expect, test } from "vitest";
import type { ConnectionAxes } from "../../src/journey/driver.ts";
import { findLack } from "../../src/paperclip/api/capabilities.ts";
import { adapterOf, MATRIX, whyUnsupported } from "../../src/paperclip/catalog.ts";
import { type Double, openApiOf, startDouble } from "./double.ts";

const combinations: ConnectionAxes[] = MATRIX.agent
  .flatMap((agent) =>
    MATRIX.generation.flatMap((generation) => MATRIX.route.map((route) => ({ agent, generation, route }))),
  )
  .map((axes) => ({ ...axes, environment: "local", entry: "apps" as const }))
  .filter((axes) => whyUnsupported(axes) === undefined);
const nativeCodex = { ...combinations[0], agent: "codex", generation: "native", route: "api-key" } as ConnectionAxes;

function startTarget(openApi: object, { isRunnerOn = true, disabled = "" } = {}): Promise<Double> {
  const settings = { enableNativeRunner: isRunnerOn };
  return startDouble({
    "GET /api/openapi.json": openApi,
    "GET /api/adapters": combinations
      .map(adapterOf)
      .map((type) => ({ type, loaded: true, disabled: type === disabled })),
    "GET /api/instance/settings/experimental": settings,
    "PATCH /api/instance/settings/experimental": ({ body }) => Object.assign(settings, body),
  });
}

async function tally({ http }: Double): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const axes of combinations) {
    const code = (await findLack(http, axes, false))?.code ?? "offered";
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}

test("the release offers 12 of the 29 combinations, and says what it lacks for the rest", async () => {
  expect(await tally(await startTarget(openApiOf("release")))).toEqual({
    offered: 12,
    gateway_not_offered: 6,
    openrouter_not_offered: 4,
    bedrock_not_offered: 2,
    hermes_not_offered: 2,
    native_grok_not_offered: 2,
    gemini_not_offered: 1,
  });
});

test("a build with routing offers them all, and one without connections none", async () => {
  expect(await tally(await startTarget(openApiOf("newer")))).toEqual({ offered: 29 });
  expect(await tally(await startTarget({ paths: {} }))).toEqual({ connections_not_offered: 29 });
});

test("a runner that is off is switched on only on a managed target", async () => {
  const { http, calls } = await startTarget(openApiOf("release"), { isRunnerOn: false });
  expect(await findLack(http, nativeCodex, false)).toEqual({ code: "native_runner_off" });
  expect(calls.filter(({ route }) => !route.startsWith("GET"))).toEqual([]);
  expect(await findLack(http, nativeCodex, true)).toBeUndefined();
});

test("a disabled adapter is named", async () => {
  const { http } = await startTarget(openApiOf("release"), { disabled: "paperclip_runner" });
  expect(await findLack(http, nativeCodex, true)).toEqual({ code: "adapter_not_offered", subject: "paperclip_runner" });
});
