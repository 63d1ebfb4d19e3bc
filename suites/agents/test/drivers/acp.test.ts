import { expect, test } from "vitest";
import { acpDriver } from "../../src/drivers/acp.ts";
import type { Access } from "../../src/drivers/driver.ts";

test("an ACP agent's paths start from the config's folder, and its settings are filled in", () => {
  const files = { "settings.json": { models: { "{model}": { url: "{baseURL}/", other: "{env:KEY}" } } } };
  const driver = acpDriver({ command: "bin/mine", args: ["./a.js", "acp"], env: {}, files, routes: ["chat"] }, "/qa");
  expect(driver).toMatchObject({ command: "/qa/bin/mine", scripts: ["/qa/a.js"] });
  expect(driver.files?.({ model: 'odd"$&', baseURL: "http://relay" } as Access)).toEqual({
    "settings.json": { models: { 'odd"$&': { url: "http://relay/", other: "{env:KEY}" } } },
  });
});
