import { defaultConfig } from "@seatrial/core/config";
import { expect, test } from "vitest";
import { optionsSchema } from "../../../src/qwen/options.ts";
import { usableRoute } from "../../../src/qwen/serve/route.ts";
import qwen from "../../../src/qwen.ts";

function contextWith(config: object, options: object = {}, rehearsal = false) {
  return { config: { ...defaultConfig(), ...config }, options: optionsSchema.parse(options), rehearsal };
}

test.each(["messages", "subscription"])("the route %s is refused, as qwen serve is given Chat Completions", (route) => {
  const routes = { [route]: { baseURL: "https://gateway.example", credentialEnv: "QA_KEY", model: "small" } };
  expect(() => usableRoute(contextWith({ routes }, { route }))).toThrow(`route_not_chat: ${route}`);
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
