import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "@seatrial/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as core from "../src/index.ts";

const SEEDED = { seed: 1 };
const base = { id: "s", matrix: { a: ["x", "y"], b: ["p", "q"] }, checkpoints: ["c"], run: () => {} };

function planOf(fields: Partial<core.AnySuite>, input: Partial<core.PlanInput> = {}, config = {}): core.Plan {
  const suite = core.checkSuite({ ...base, ...fields }, "suite.ts");
  const context = core.contextFor(suite, core.parseConfig(config));
  return core.createPlan({
    campaignId: "c",
    source: { revision: null, dirty: false },
    invocation: { command: "seatrial", workFolder: "." },
    suites: [{ suite, context, source: "my suite.ts", definitionHash: "h" }],
    ...input,
  });
}

const idsOf = (cells: { id: string }[]): string[] => cells.map(({ id }) => id);

describe("a plan", () => {
  test("is plain JSON with every supported cell, and gaps with their reasons", () => {
    const unsupported = ({ a, b }: core.Axes): string | undefined => (a === "y" && b === "p" ? "No" : undefined);
    const plan = planOf(
      { unsupported, gaps: { load: "Not tested" } },
      { selection: { ids: ["s/*/q"] } },
      { required: ["s/x"] },
    );
    expect(core.planSchema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
    expect(plan.cells.map(({ id, selected, required }) => [id, selected, required])).toEqual([
      ["s/x/p", false, true],
      ["s/x/q", true, true],
      ["s/y/q", true, false],
    ]);
    expect(plan.gaps).toMatchObject([{ id: "s/y/p", reason: "No" }, { id: "s/load" }]);
  });

  test("gives attended cells the lock on the person, and can leave them out", () => {
    const plan = planOf({ requires: ({ a }) => ({ attended: a === "x" }) }, { selection: { unattendedOnly: true } });
    expect(idsOf(core.cellsToRun(plan))).toEqual(["s/y/p", "s/y/q"]);
    expect(plan.cells[0]?.locks).toEqual(["local:person"]);
  });

  test("quotes the command that reruns its cells", () => {
    expect(core.rerunCommand(planOf({}), ["s/x/p"])).toBe("seatrial run --suite 'my suite.ts' --id s/x/p");
  });

  const huge = Array.from({ length: 1001 }, (_, index) => index);
  test.each<[object, RegExp]>([
    [{ matrix: { a: ["../up"] } }, /cannot be part of a cell id/],
    [{ matrix: { a: ["x", "X"] } }, /twice/],
    [{ matrix: { a: [] } }, /at least one value/],
    [{ matrix: { a: huge, b: huge } }, /the limit is 1000000/],
    [{ matrix: { a: [Number.NaN] } }, /cannot be part of a cell id/],
    [{ matrix: async () => ({ a: ["x"] }) }, /matrix.*cannot be async/],
    [{ gaps: async () => ({ a: "Not offered" }) }, /gaps.*cannot be async/],
    [{ requires: async () => ({ attended: true }) }, /requires.*cannot be async/],
    [{ checkpoints: [] }, /checkpoints: must be a list of at least one/],
    [{ checkpoints: () => ["c", "c"] }, /each different/],
    [{ timeoutMs: 2 ** 40 }, /timeoutMs: must be/],
    [{ unsupported: () => true }, /the reason as a string/],
    [{ unsupported: () => "No" }, /no supported cell/],
    [{ locks: () => "account" }, /list of strings/],
    [{ requires: () => ({ secret: ["K"] }) }, /Did you mean "secrets"/],
  ])("refuses the suite %o", (fields, message) => {
    expect(() => planOf(fields)).toThrow(message);
  });

  test("refuses a required glob that matches nothing", () => {
    expect(() => planOf({}, {}, { required: ["s/xx/*"] })).toThrow(/required has "s\/xx\/\*".*Did you mean "s\/x\/\*"/);
  });
});

describe("selection", () => {
  test.each([
    ["a", "a/b/c", true],
    ["a/*", "a/b/c", true],
    ["a/*/c", "a/b/c", true],
    ["a/b/", "a/b/c", true],
    ["a/b", "a/bb/c", false],
    ["a*c", "a/b/c", false],
    ["a/b/c/*", "a/b/c", false],
  ])("%s against %s is %s", (glob, id, matches) => {
    expect(core.matchesId(glob, id)).toBe(matches);
  });

  test("agrees with the same rule written as a regular expression", async () => {
    const pathOf = (...letters: string[]): fc.Arbitrary<string> =>
      fc
        .array(fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 }), {
          minLength: 1,
          maxLength: 3,
        })
        .map((parts) => parts.join("/"));
    const agrees = (glob: string, id: string): boolean =>
      core.matchesId(glob, id) === new RegExp(`^${glob.replaceAll("*", "[^/]*")}(/|$)`).test(id);
    await fc.assert(fc.property(pathOf("a", "b", "*"), pathOf("a", "b"), agrees), { ...SEEDED, numRuns: 3000 });
  });
});

test("shards hold each cell once, keep an account together and divide the cap", async () => {
  const lockLists = fc.array(fc.subarray(["one", "two", "three", "local:profile"]), { minLength: 1, maxLength: 20 });
  const property = fc.property(lockLists, fc.integer({ min: 1, max: 5 }), (locks, count) => {
    const fields = {
      paid: true,
      matrix: { n: locks.map((_, index) => index) },
      locks: ({ n }: core.Axes) => locks[Number(n)] ?? [],
    };
    const plans = Array.from({ length: count }, (_, index) =>
      planOf(fields, { shard: { index: index + 1, count }, maxCents: 900 }),
    );
    const shards = plans.map(core.cellsToRun);
    expect(idsOf(shards.flat()).sort()).toEqual(idsOf(plans[0]?.cells ?? []).sort());
    for (const lock of ["one", "two", "three"]) {
      expect(shards.filter((cells) => cells.some((cell) => cell.locks.includes(lock))).length).toBeLessThanOrEqual(1);
    }
    expect(plans.reduce((sum, plan) => sum + (plan.maxCents ?? 0), 0)).toBeCloseTo(900);
    expect(new Set(plans.map((plan) => plan.planHash)).size).toBe(1);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test("a local lock does not keep cells in one shard", () => {
  const plan = planOf({ locks: () => ["local:profile"] }, { shard: { index: 1, count: 2 } });
  expect(core.cellsToRun(plan)).toHaveLength(2);
});

test("the definition hash follows imported code, but not the folder or the line ends", () => {
  const hashOf = (helper: string): string => {
    const folder = tempFolder();
    writeFileSync(path.join(folder, "suite.ts"), 'import { a } from "./helper.js";');
    writeFileSync(path.join(folder, "helper.ts"), 'import "./suite"; await import("./deep");');
    writeFileSync(path.join(folder, "deep.ts"), helper);
    return core.hashDefinition(path.join(folder, "suite.ts"));
  };
  expect(hashOf("one\n")).toBe(hashOf("one\r\n"));
  expect(hashOf("one\n")).not.toBe(hashOf("two\n"));
});

test("the definition hash of a linked suite covers what the real file imports", () => {
  const [real, link] = [path.join(tempFolder(), "suite.ts"), path.join(tempFolder(), "suite.ts")];
  writeFileSync(real, 'import "./helper.ts";');
  writeFileSync(path.join(path.dirname(real), "helper.ts"), "one");
  symlinkSync(real, link);
  expect(core.hashDefinition(link)).toBe(core.hashDefinition(real));
});

test("a stored file from a newer release is refused as such", () => {
  const parse = (text: string) => (): unknown => core.parseStored(core.planSchema, text, "plan.json");
  expect(parse(JSON.stringify({ version: 2 }))).toThrow(/from a newer Seatrial/);
  expect(parse("{")).toThrow(/damaged/);
  const plan = planOf({});
  expect(parse(JSON.stringify({ ...plan, cells: [{ ...plan.cells[0], id: "../../etc" }] }))).toThrow(
    /damaged at cells\.0\.id/,
  );
});

test("a plan that is large enough to compile its schema is read and refused as a small one is", () => {
  const plan = planOf({});
  const cell = { ...plan.cells[0], axes: { constructor: "x" } };
  const parse = (last: object): unknown => {
    const cells = [...Array(2000).fill(cell), { ...cell, ...last }];
    return core.parseStored(core.planSchema, JSON.stringify({ ...plan, cells }), "plan.json").cells.at(-1);
  };
  expect(parse({ unknown: 1 })).toEqual(cell);
  expect(() => parse({ id: "../../etc" })).toThrow(/damaged at cells\.2000\.id/);
  expect(() => parse({ axes: { agent: null } })).toThrow(/damaged at cells\.2000\.axes\.agent/);
});
