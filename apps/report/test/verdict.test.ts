import { regenerate } from "@seatrial/report";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import { json } from "./helpers.ts";
import { BLOCKED, FAILED, REVISION, type Sample, type Try, writeCampaign } from "./sample.ts";

const one = (...tries: Try[]): Sample => ({ tries: { "smoke/claude/eu": tries } });
const at = (target: object): Try => ({ target: { mode: "attach", origin: "https://a.example", ...target } });
const server = (status: "failed" | "removed", tag = "t") => ({ resources: [{ fixture: "server", tag, status }] });

test.each<[string, Sample, string[]]>([
  ["every cell passed", {}, []],
  ["a retry passed", one(FAILED, {}), []],
  ["only a cell that is not required failed", { ...one(FAILED), config: { required: ["smoke/codex"] } }, []],
  ["one revision at two origins", { every: at({ revision: "a" }), ...one(at({ revision: "a", origin: "b" })) }, []],
  ["a later run removed a leftover", { runs: [server("failed"), server("removed")] }, []],
  ["a retry failed", one({}, FAILED), ["required_not_passed"]],
  ["a cell is blocked", one(BLOCKED), ["required_not_passed"]],
  ["a cell was not run", one(), ["required_not_passed"]],
  ["the selection is partial", { ids: ["smoke/codex"] }, ["required_not_passed"]],
  ["it is one shard", { shard: { index: 1, count: 2 } }, ["required_not_passed"]],
  [
    "an expected failure",
    { ...one(FAILED), config: { expectedFailures: ["smoke/claude/eu"] } },
    ["required_not_passed"],
  ],
  ["an unexpected pass", { config: { expectedFailures: ["smoke/claude/eu"] } }, ["unexpected_pass"]],
  ["nothing is required", { config: { required: ["other"] } }, ["nothing_required"]],
  ["a rehearsal", { rehearsal: true }, ["rehearsal"]],
  ["a dirty source", one({ source: { revision: REVISION, dirty: true } }), ["source_dirty"]],
  ["no revision", { every: { source: { revision: null, dirty: false } } }, ["source_unknown"]],
  ["two revisions", one({ source: { revision: "b", dirty: false } }), ["mixed_source"]],
  ["two definitions", one({ definitionHash: "e" }), ["mixed_definition"]],
  ["two target versions", { every: at({ version: "1" }), ...one(at({ version: "2" })) }, ["mixed_target"]],
  [
    "one version at two origins",
    { every: at({ version: "1" }), ...one(at({ version: "1", origin: "b" })) },
    ["mixed_target"],
  ],
  ["a target with only an origin", { every: at({}) }, ["target_unknown"]],
  ["a leftover", { runs: [server("failed"), server("removed", "other")] }, ["not_cleaned_up"]],
  ["no seal", { sealed: false }, ["not_sealed"]],
  [
    "a pass with a failed checkpoint",
    one({ checkpoints: FAILED.checkpoints }),
    ["evidence_invalid", "required_not_passed"],
  ],
  ["another cell's pass", one({ cellId: "smoke/codex/us" }), ["evidence_invalid", "required_not_passed"]],
])("the verdict: %s", async (_, sample, codes) => {
  const { verdict } = await regenerate(await writeCampaign(tempFolder(), sample));
  expect(verdict).toMatchObject({ qualified: codes.length === 0, codes });
  expect(verdict.reasons).toHaveLength(codes.length);
});

test("coverage counts each thing apart, and the results are the newest attempts", async () => {
  const folder = await writeCampaign(tempFolder(), {
    suite: { matrix: { n: [1, 2, 3, 4, 5, 6] }, unsupported: ({ n }) => (n === 6 ? "Not offered" : undefined) },
    ids: ["smoke/1", "smoke/2", "smoke/3", "smoke/4"],
    tries: { "smoke/1": [FAILED, {}], "smoke/2": [BLOCKED], "smoke/3": [] },
    every: at({ version: "1" }),
  });
  expect(json(folder, "coverage.json")).toMatchObject({
    ...{ required: 5, selected: 4, attempted: 3, passed: 2, blocked: 1 },
    gaps: [{ id: "smoke/6", reason: "Not offered" }],
    targets: [{ version: "1" }],
  });
  expect(json(folder, "normalized-results.json").results).toMatchObject([
    { attempt: 2 },
    { attempt: 1 },
    { attempt: 1 },
  ]);
  expect(json(folder, "campaign.json").verdict.sentence).toBe(
    "Not qualified: of 5 required cells, 1 is blocked, 1 was not run and 1 was not selected.",
  );
});
