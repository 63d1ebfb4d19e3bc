import { parseConfig } from "@seatrial/core/config";
import { expect, test } from "vitest";
import { suitesAcrossWorkers, withSharedLocks } from "../../src/coordinator/limits.ts";
import { cellOf, planOf } from "../support/plans.ts";

const target = { mode: "attach", baseURL: "https://qa.example", expectedVersion: "1" };

test.each([
  ["free cells that may overlap", planOf(), {}, 1000],
  ["a paid suite's rehearsal", planOf({ paid: true }, true), {}, 1000],
  ["a suite that does not say that its cells may overlap", planOf({ concurrency: 1 }), {}, 1],
  ["live paid cells", planOf({ paid: true }), {}, 2],
  ["an attached target", planOf(), { target }, 2],
  ["a suite's own attached target", planOf(), { suites: { s: { target } } }, 2],
])("the limit across workers for %s", (_, plan, config, concurrency) => {
  expect(suitesAcrossWorkers({ plan, config: parseConfig(config) })).toEqual([{ id: "s", concurrency }]);
});

test("the scheduler keeps a local lock only if an attended cell needs it too", () => {
  const remote = cellOf(1, { locks: ["account", "local:port", "local:profile"] });
  const attended = cellOf(2, { locks: ["local:person", "local:profile"], requires: { attended: true } });
  expect(withSharedLocks([remote, attended]).map(({ locks }) => locks)).toEqual([
    ["account", "local:profile"],
    attended.locks,
  ]);
});
