import { expect, test } from "vitest";
import { diagnose, usageOf } from "../../src/journey/diagnostics.ts";

test.each([
  ["API Error: 429 rate_limit_error", ["provider_quota"]],
  ["RESOURCE_EXHAUSTED", ["provider_quota"]],
  ["The provider answered with HTTP 529.", ["provider_overloaded"]],
  ["File conversion is not available", ["file_conversion_missing"]],
  ["Method not found: session/set_config_option", ["session_configuration_unsupported"]],
  ["Command substitution is not allowed", ["shell_restricted"]],
  ["wrote 429 bytes to line 503", []],
])("%s is diagnosed as %o", (text, codes) => {
  expect(diagnose([text])).toEqual(codes);
});

test("unknown spend is left out, and known spend is partial", () => {
  const run = { id: "run", status: "succeeded" } as const;
  expect(usageOf([run])).toEqual({ model: { status: "unavailable" } });
  expect(usageOf([run, { ...run, usage: { inputTokens: 5 } }])).toEqual({
    model: { status: "partial", inputTokens: 5 },
  });
});
