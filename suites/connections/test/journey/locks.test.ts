import { defaultConfig } from "@seatrial/core/config";
import { expect, test } from "vitest";
import practice from "../../src/practice.ts";

const attached = { mode: "attach", baseURL: "https://practice.example" };
const routes = { chat: { baseURL: "https://gateway.example", credentialEnv: "QA_KEY", model: "small" } };

test.each([
  ["a live key", { rehearsal: false }, ["account:QA_KEY"]],
  ["a live subscription", { rehearsal: false, route: "subscription" }, ["account:skipper-subscription"]],
  ["a rehearsal", {}, []],
  ["a supplied company", { target: { ...attached, companyId: "co_1" } }, ["company:co_1"]],
  ["a profile", { browser: { profileDir: "/profile" } }, ["local:browser-profile"]],
  ["a profile that is not used", { browser: { profileDir: "/profile", freshness: "signed-out" } }, []],
  ["a headed subscription", { route: "subscription", browser: { headed: true } }, ["local:person"]],
  [
    "a headed login",
    { target: { ...attached, deploymentMode: "authenticated" }, browser: { headed: true } },
    ["local:person"],
  ],
])("the locks of a cell with %s", (_what, given, locks) => {
  const { route, rehearsal, ...settings } = { route: "chat", rehearsal: true, ...given };
  const axes = { agent: "skipper", generation: "native", environment: "local", entry: "apps", route } as const;
  const config = { ...defaultConfig(), routes, ...settings };
  expect(practice.locks?.(axes, { config, options: {}, rehearsal } as never)).toEqual(locks);
});
