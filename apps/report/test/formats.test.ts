import { tempFolder } from "@seatrial/testing";
import { validate } from "ctrf";
import * as fc from "fast-check";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { codeSpan, escapeMarkdown } from "../src/formats/markup.ts";
import { HOSTILE, json, read } from "./helpers.ts";
import { BLOCKED, FAILED, type Sample, writeCampaign } from "./sample.ts";

const MIXED: Sample = {
  suite: { matrix: { n: ["pass", "fail", "block", "spare", "unrun", "cut", "dirty", "known", "fixed", "other"] } },
  ids: ["pass", "fail", "block", "spare", "unrun", "cut", "dirty", "known", "fixed"].map((name) => `smoke/${name}`),
  config: { required: ["smoke/block", "smoke/unrun"], expectedFailures: ["smoke/known", "smoke/fixed"] },
  tries: {
    "smoke/fail": [FAILED],
    "smoke/known": [FAILED],
    "smoke/block": [BLOCKED],
    "smoke/spare": [BLOCKED],
    "smoke/unrun": [],
    "smoke/cut": [{ outcome: "interrupted", code: "runner_died" }],
    "smoke/dirty": [{ outcome: "failed", code: "teardown_failed", failureClass: "cleanup_failure", cleanup: "failed" }],
  },
  runs: [{ resources: [{ fixture: "server", tag: "t", status: "unknown" }] }],
};

/** Each case's name and the element inside it. The parser throws on XML that is not well formed. */
function junitCases(folder: string): Record<string, string> {
  const cases: [string, string][] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "testcase") cases.push([String(attributes.name), "passed"]);
    else if (!/^(testsuite|propert)/.test(name)) cases.at(-1)?.splice(1, 1, name);
  });
  parser.write(read(folder, "junit.xml")).close();
  return Object.fromEntries(cases);
}

test("in JUnit and CTRF, only a pass reads as passed", async () => {
  const folder = await writeCampaign(tempFolder(), MIXED);
  const ctrf = json(folder, "ctrf.json");
  const junit = junitCases(folder);
  expect(validate(ctrf)).toMatchObject({ valid: true });
  expect(validate({ ...ctrf, results: {} }).valid).toBe(false);
  expect(
    ctrf.results.tests.map(({ name, status }: Record<string, string>) => `${name} ${junit[name ?? ""]} ${status}`),
  ).toEqual([
    "smoke/pass passed passed",
    "smoke/fail failure failed",
    "smoke/block error other",
    "smoke/spare skipped other",
    "smoke/unrun error skipped",
    "smoke/cut error other",
    "smoke/dirty error failed",
    "smoke/known failure failed",
    "smoke/fixed failure failed",
    "campaign cleanup error failed",
  ]);
  expect(ctrf.results.summary).toMatchObject({ tests: 10, passed: 1, failed: 5, skipped: 1, other: 3 });
  expect(read(folder, "junit.xml")).toContain('tests="10" failures="3" errors="5" skipped="1"');
});

test("the summary has failures first, each with its next step and command", async () => {
  const summary = read(await writeCampaign(tempFolder(), MIXED), "summary.md");
  expect(summary).toMatch(
    /Not qualified.*### Failed: `wrong_sum`.*run log.*run --id smoke\/fail\n.*### Blocked.*Passed \(/s,
  );
  expect(summary).toContain("Set QA\\_KEY");
});

test("every format marks a rehearsal", async () => {
  const folder = await writeCampaign(tempFolder(), { rehearsal: true });
  expect(read(folder, "junit.xml")).toContain('classname="smoke (rehearsal)"');
  expect(json(folder, "ctrf.json").results.tests[0].tags).toEqual(["rehearsal"]);
  expect(read(folder, "summary.md")).toContain("**Rehearsal.**");
});

test("a long command names a prefix only where that selects exactly the failed cells", async () => {
  const folder = await writeCampaign(tempFolder(), {
    suite: { matrix: { a: ["x", "y"], n: [1, 2, 3, 4, 5, 6, 7, 8] } },
    tries: (_, index) => [index < 10 ? FAILED : {}],
  });
  expect(read(folder, "summary.md")).toContain("seatrial run --id smoke/x --id smoke/y/1 --id smoke/y/2\n");
});

test("the summary stays within GitHub's limit, in bytes", async () => {
  const folder = await writeCampaign(tempFolder(), {
    suite: {
      matrix: { n: [...Array(200).keys()] },
      codes: { wrong_sum: { meaning: `{subject}${"語".repeat(1000)}`, nextStep: "語".repeat(1000) } },
    },
    tries: ({ id }) => [{ ...FAILED, subject: id }],
  });
  expect(Buffer.byteLength(read(folder, "summary.md"))).toBeLessThan(2 ** 20);
  expect(read(folder, "summary.md")).toMatch(/cut short.*\n$/);
});

test("hostile text stays text, and stays short", async () => {
  const folder = await writeCampaign(tempFolder(), HOSTILE);
  expect(junitCases(folder)["smoke/claude/eu"]).toBe("failure");
  expect(validate(json(folder, "ctrf.json")).valid).toBe(true);
  expect(await marked(read(folder, "summary.md"))).not.toMatch(/<(img|a|script|h1|!--)/);
  for (const name of ["junit.xml", "ctrf.json", "summary.md"]) {
    expect(read(folder, name)).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(read(folder, name).length).toBeLessThan(30_000);
  }
});

test("escaped Markdown renders as one paragraph of text", async () => {
  const pieces = [..."`*_[]()<>!#|~\\&\n a", "https://a.example", "www.a.example", "a@b.example"];
  const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => `x${parts.join("")}x`);
  const tagsOf = (markdown: string) =>
    String(marked(markdown))
      .match(/<[^>]*>/g)
      ?.join("");
  const isInert = (text: string) =>
    tagsOf(escapeMarkdown(text)) === "<p></p>" && tagsOf(`a ${codeSpan(text)}`) === "<p><code></code></p>";
  await fc.assert(fc.property(texts, isInert), { seed: 1, numRuns: 1000 });
});
