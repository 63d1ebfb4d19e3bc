// Bad usage, configs and suite files.
import { concurrentTest, createCli } from "@seatrial/testing";
import { expect } from "vitest";
import { writeSuite } from "./support/write-suite.ts";

const test = concurrentTest(2);

test.each([
  ["exits as it loads", "process.exit(0);", [], /suite\.mjs does not load: process\.exit/],
  ["throws as it loads", "\nnull.x;", [], /does not load: Cannot read.*\(suite\.mjs:2\)/],
  ["has no default export", 'export const suite = { id: "s" };', [], /does not export a suite/],
  [
    "lacks a wanted id",
    'export default { id: "s", checkpoints: ["c"], run() {} };',
    ["--id=s", "--id=t"],
    /--id t matches/,
  ],
])("list exits 2 for a suite that %s", async (_, source, extra, message) => {
  const cli = createCli();
  const { exitCode, stderr } = await cli.run(["list", "--suite", cli.write("suite.mjs", source), ...extra]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  'checkConfig() { throw new Error("no region"); },',
  'async checkConfig() { throw new Error("no region"); },',
  'options: z.object({}).refine(() => { throw new Error("no region"); }),',
])("run and doctor refuse a suite with %s", async (field) => {
  const cli = createCli();
  const [, ...suite] = writeSuite(cli, { one: "await pass();" }, field);
  const refusal = expect.stringMatching(/Suite s: .*no region/);
  expect(await cli.run(["run", ...suite])).toMatchObject({ exitCode: 2, stderr: refusal });
  expect(await cli.run(["doctor", ...suite])).toMatchObject({ exitCode: 1, stdout: refusal });
});

test.each<[string, string[], object, RegExp]>([
  ["an option", ["--rehears"], {}, /Did you mean --rehearse/],
  ["a number", ["--concurrency", "0"], {}, /whole number from 1/],
  ["a shard", ["--shard", "3/2"], {}, /such as 2\/4/],
  ["an id", ["--id", "s/onee"], {}, /Did you mean "s\/one"/],
  ["a built-in suite", ["--suite", "practise"], {}, /Did you mean "practice"/],
  ["a suite file", ["--suite", "absent.ts"], {}, /absent\.ts does not exist/],
  ["a suite's syntax", ["--suite", "broken.ts"], {}, /broken\.ts does not load/],
  ["a suite's field", ["--suite", "typo.ts"], {}, /checkpoint: there is no such field\. Did you mean "checkpoints"/],
  ["a config field", [], { budgetCent: 1 }, /Did you mean "budgetCents"/],
  [
    "a suite's option",
    [],
    { suites: { s: { colour: "rde" } } },
    /suites\.s\.colour: must be one of: red\. Did you mean "red"/,
  ],
  ["a secret file", [], { secretFile: "." }, /must be a regular file/],
  ["an output folder", ["--out", "suite.mjs/results"], {}, /Cannot write.*--out/],
  ["a suite without its option", ["tests/smoke.ts"], {}, /Did you mean --suite tests\/smoke\.ts\?/],
  ["a config without its option", ["qa.jsonc"], {}, /Did you mean --config qa\.jsonc\?/],
  ["an id without its option", ["s/one"], {}, /Did you mean --id s\/one\?/],
  ["a campaign without its option", ["."], {}, /Did you mean --resume \.\?/],
  ["a config given as a suite", ["--suite", "seatrial.json"], {}, /Did you mean --config seatrial\.json/],
  ["a folder given as a suite", ["--suite", "."], {}, /is a folder/],
  ["an empty output folder", ["--out", ""], {}, /Give a path/],
  ["a lone --retry-failed", ["--retry-failed"], {}, /needs --resume/],
])("a mistake in %s exits 2 and says what to do", async (_, extra, config, message) => {
  const cli = createCli();
  cli.write("seatrial.json", config);
  cli.write("broken.ts", "export default {");
  cli.write("typo.ts", 'export default { id: "t", checkpoint: ["a"], run() {} };');
  const options = 'options: z.strictObject({ colour: z.enum(["red"]).optional() }),';
  const args = writeSuite(cli, { one: "" }, "suites" in config ? options : "");
  const { exitCode, stderr } = await cli.run([...args, ...extra]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(cli.campaigns()).toEqual([]);
});

test("a report command that is given to seatrial is sent to seatrial-report", async () => {
  const refusal = { exitCode: 2, stderr: expect.stringContaining("seatrial-report") };
  expect(await createCli().run(["merge", "results", "--out", "report"])).toMatchObject(refusal);
});
