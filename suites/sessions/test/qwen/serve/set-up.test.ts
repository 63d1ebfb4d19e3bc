import { problemOf } from "@seatrial/core/catalog";
import { defaultConfig } from "@seatrial/core/config";
import { createCli, fakeSecret, startHttpServer } from "@seatrial/testing";
import { expect, test } from "vitest";
import { optionsSchema } from "../../../src/qwen/options.ts";
import { usableRoute } from "../../../src/qwen/serve/route.ts";
import { whyStopped } from "../../../src/qwen/serve/servers.ts";
import qwen from "../../../src/qwen.ts";

function contextWith(config: object, options: object = {}, rehearsal = false) {
  return { config: { ...defaultConfig(), ...config }, options: optionsSchema.parse(options), rehearsal };
}

test.each(["messages", "subscription"])("the route %s is refused, as qwen serve is given Chat Completions", (route) => {
  const routes = { [route]: { baseURL: "https://gateway.example", credentialEnv: "QA_KEY", model: "small" } };
  expect(() => usableRoute(contextWith({ routes }, { route }))).toThrow(`route_not_chat: ${route}`);
});

test.each([
  ["budget_spent", "infrastructure"],
  ["provider_quota", "provider"],
])("calls that were stopped for %s are of the class %s", (subject, failureClass) => {
  const relay = { stopped: AbortSignal.abort(subject), lastError: () => undefined };
  expect(problemOf(whyStopped(relay, {} as never))).toMatchObject({ code: "provider_stopped", subject, failureClass });
});

test("only the cells that start a server of their own take turns", () => {
  const allow = { server: "serve", scenario: "allow" } as const;
  const attached = contextWith({ target: { mode: "attach", baseURL: "https://qwen.example" } });
  expect(qwen.locks?.(allow, contextWith({}))).toEqual(["local:qwen-serve"]);
  expect(qwen.locks?.({ ...allow, scenario: "auth" }, contextWith({}))).toEqual([]);
  expect(qwen.locks?.({ ...allow, server: "managed" }, contextWith({}))).toEqual([]);
  expect(qwen.locks?.(allow, contextWith({}, {}, true))).toEqual([]);
  expect(qwen.locks?.(allow, attached)).toEqual([]);
});

test.each([
  ["1.2.3", /✓ Target of qwen +the expected one/],
  ["2.0.0", /✗ Target of qwen +target_version_mismatch/],
])("doctor checks an attached qwen serve against the version %s", async (expectedVersion, line) => {
  const capabilities = JSON.stringify({ qwenCodeVersion: "1.2.3", workspaceCwd: "/work" });
  const baseURL = await startHttpServer((_request, response) => response.end(capabilities));
  const cli = createCli();
  cli.write("seatrial.json", { target: { mode: "attach", baseURL, expectedVersion } });
  expect((await cli.run(["doctor", "--id", "qwen/serve"], { QWEN_SERVER_TOKEN: fakeSecret() })).stdout).toMatch(line);
});
