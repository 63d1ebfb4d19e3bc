import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { AttemptResult } from "@seatrial/core";
import { type Cli, concurrentTest, createCli, fakeSecret, filesIn } from "@seatrial/testing";
import { expect, vi } from "vitest";
import { remainsOf, resultsByName, resultsOf } from "./support/remains.ts";
import { writeSuite } from "./support/write-suite.ts";

const test = concurrentTest(2);

const everythingStored = (cli: Cli): string =>
  filesIn(path.join(cli.folder, "results"))
    .map((file) => readFileSync(file, "latin1"))
    .join("\n");

test("a TypeScript suite in a CommonJS project leaves a whole, private campaign", async () => {
  const cli = createCli();
  cli.write("package.json", { type: "commonjs" });
  writeSuite(
    cli,
    {
      first: "await pass();",
      second: 'fs.statSync(fs.globSync("results/*/cells/s/first/attempt-1/result.json")[0]); await pass();',
      gap: "",
    },
    'unsupported: ({ name }) => (name === "gap" ? "Not offered" : undefined),',
  );
  const source = readFileSync(path.join(cli.folder, "suite.mjs"), "utf8").replace(
    "export default",
    "const suite: Suite =",
  );
  cli.write(
    "suite.ts",
    `import { defineSuite, type Suite } from "seatrial"; ${source} export default defineSuite(suite);`,
  );
  const { exitCode, stdout } = await cli.run(["run", "--suite", "suite.ts"]);
  const [campaign = ""] = cli.campaigns();
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`Dashboard: ${campaign}/dashboard.html`)]);
  const files = filesIn(campaign).map((file) => path.relative(campaign, file));
  const promised =
    "plan.json campaign.json normalized-results.json coverage.json progress.json dashboard.html junit.xml ctrf.json summary.md";
  expect(files).toEqual(
    expect.arrayContaining([...promised.split(" "), "cells/s/second/attempt-1/evidence-manifest.json"]),
  );
  for (const file of filesIn(campaign)) {
    expect([file, statSync(file).mode & 0o777, statSync(path.dirname(file)).mode & 0o777]).toEqual([
      file,
      0o600,
      0o700,
    ]);
  }
  expect(cli.json("coverage.json")).toMatchObject({
    required: 2,
    passed: 2,
    gaps: [{ id: "s/gap", reason: "Not offered" }],
  });
});

test("only every declared checkpoint, passed and awaited, passes a cell", async () => {
  const cli = createCli();
  const args = writeSuite(cli, {
    skips: 'await pass("a");',
    swallows: 'await cell.checkpoint("a", () => { throw new Error("x"); }).catch(() => {}); await pass("b");',
    forgets: 'await pass("a"); cell.checkpoint("b", () => new Promise(() => {}));',
    invents: 'await pass("a", "b", "c");',
    repeats: 'await pass("a", "a").catch(() => {}); await pass("b");',
    denies: 'await cell.checkpoint("a", () => ({ ok: false, problems: ["sum"] }));',
    recants: 'await pass(); try { cell.fail("found_wanting", { failureClass: "provider" }); } catch {}',
    rambles: 'cell.record({ model: "x".repeat(500) });',
    escapes: 'await cell.attach("../outside.txt", "x"); await pass();',
    smuggles: 'await cell.use({ name: "unlisted", setup() {}, teardown() {} });',
  });
  expect((await cli.run(args)).exitCode).toBe(1);
  expect(new Set(resultsOf(cli).map(({ outcome }) => outcome))).toEqual(new Set(["failed"]));
  expect(resultsByName(cli)).toMatchObject({
    skips: { code: "checkpoint_not_reached", checkpoints: [{ status: "passed" }, { status: "not_reached" }] },
    swallows: { code: "unexpected_error", checkpoints: [{ status: "failed" }, { status: "passed" }] },
    forgets: { code: "checkpoint_left_open", checkpoints: [{ status: "passed" }, { status: "failed" }] },
    invents: { code: "checkpoint_undeclared" },
    repeats: { code: "checkpoint_repeated" },
    denies: { code: "checkpoint_returned_false" },
    recants: { code: "found_wanting", failureClass: "provider" },
    rambles: { code: "facts_invalid" },
    smuggles: { code: "fixture_undeclared" },
  });
});

test("a mistaken call from plain JavaScript fails its cell, and damages no result", async () => {
  const cli = createCli();
  const bodies = {
    outcome: 'cell.block("passed", "fine");',
    codeless: 'cell.block("no_account");',
    class: 'cell.fail("refused", { failureClass: "network" });',
    status: 'cell.fail("refused", { httpStatus: "500" });',
    caught: 'await pass(); try { cell.fail("Not a code"); } catch {}',
    kind: 'await cell.signIn({ kind: "sso", where: "there" }, async () => {}); await pass();',
  };
  cli.write("seatrial.json", { browser: { headed: true } });
  const { stdout } = await cli.run([...writeSuite(cli, bodies), "--show-errors"]);
  expect(resultsOf(cli).map(({ code }) => code)).toEqual(Object.keys(bodies).map(() => "unexpected_error"));
  expect(stdout).toContain("outcome must be one of: missing_credential, awaiting_user, blocked_target");
});

test.each(["admin", "status", "removed"])("the secret %s, an ordinary word, damages no result", async (word) => {
  const cli = createCli();
  const facts = `{ diagnostics: ["${word}"], model: "${word} ".padEnd(300, "x"), usage: { model: { status: "unpriced" } } }`;
  const body = `await cell.secret("PASSWORD"); await cell.use(user); cell.record(${facts}); await pass();`;
  const fixtures = `fixtures: [(globalThis.user = { name: "user", setup: () => "${word}-1", teardown() {} })],`;
  const { stdout } = await cli.run(writeSuite(cli, { one: body }, fixtures), { PASSWORD: word });
  expect(stdout).not.toContain("damaged");
  expect(resultsOf(cli)).toMatchObject([
    { diagnostics: ["redacted"], resources: [{ id: "[REDACTED]-1", status: "removed" }] },
  ]);
});

test("a secret is in no output and no file, however the suite lets it out", async () => {
  const cli = createCli();
  const key = fakeSecret();
  cli.write("qa.env", `\uFEFFexport QA_KEY = "${key}"\r\n`);
  cli.write("qa.json", { secretFile: "qa.env" });
  const args = writeSuite(cli, {
    leaks: `const key = await cell.secret("QA_KEY");
      console.log("logged", key); console.error(btoa(key)); fs.writeSync(1, key + "\\n");
      (await import("node:child_process")).execFileSync("echo", [key], { stdio: "inherit" });
      const token = "minted" + key.toUpperCase(); cell.mask(token); console.log(token);
      cell.record({ model: key }); await cell.attach("notes.txt", encodeURIComponent(key));
      await cell.checkpoint("a", () => { throw new Error("refused " + key + " at the typed-url"); });`,
    names: 'cell.fail("refused", { subject: await cell.secret("QA_KEY") });',
  });
  const quiet = await cli.run([...args, "--config", "qa.json"]);
  expect(quiet.output).toMatch(/logged \[REDACTED[\s\S]*--show-errors/);
  const loud = await cli.run([...args, "--config", "qa.json", "--show-errors"]);
  expect(loud.output).toMatch(/Error: refused \[REDACTED.* at the typed-url/);
  expect(loud.output).toContain("Next: Look above to see the message.");
  const stored = everythingStored(cli);
  expect(quiet.output + stored).not.toContain("typed-url");
  for (const form of [key, btoa(key).slice(0, 30), key.toUpperCase()])
    expect(quiet.output + loud.output + stored).not.toContain(form);
});

test("a secret is masked even when the supervisor has fallen behind its executor", async () => {
  const cli = createCli();
  const token = fakeSecret();
  const body = `console.log("ready"); blockUntil("go");
    await pass(...cell.options.steps);
    cell.mask(process.env.MINTED); console.log("got", process.env.MINTED); fs.writeFileSync("printed", "");
    blockUntil("seen");`;
  cli.write("seatrial.json", { suites: { s: { steps: Array.from({ length: 3000 }, (_, index) => `step${index}`) } } });
  const args = writeSuite(cli, { one: body }, "checkpoints: (_, { options }) => options.steps,");
  const running = cli.start(args, { MINTED: token });
  await running.printed("ready");
  running.child.kill("SIGSTOP");
  cli.write("go", "");
  await vi
    .waitFor(() => statSync(path.join(cli.folder, "printed")), 60_000)
    .finally(() => running.child.kill("SIGCONT"));
  await running.printed(/got .*\n/);
  cli.write("seen", "");
  expect((await running.finished).stdout).toContain("got [REDACTED]");
});

test("an error during a sign-in is not printed even under --show-errors", async () => {
  const cli = createCli();
  cli.write("qa.json", { browser: { headed: true, accountAlias: "qa", loginTimeoutMs: 300 } });
  const signIn = (wait: string): string =>
    `await cell.signIn({ kind: "target_login", where: "in the window" }, ${wait}); await pass();`;
  const args = writeSuite(cli, {
    done: signIn("async () => {}"),
    breaks: signIn('async () => { throw new Error("device-code-1234"); }'),
    absent: signIn("() => new Promise(() => {})"),
    later: "await pass();",
  });
  const { output } = await cli.run([...args, "--config", "qa.json", "--show-errors"]);
  expect(output).toMatch(/Sign in as qa: in the window[\s\S]*nobody signed in[\s\S]*run --resume/);
  expect(output).not.toContain("device-code");
  expect(resultsByName(cli)).toEqual({
    done: expect.objectContaining({ outcome: "passed", assisted: true }),
    breaks: expect.objectContaining({ outcome: "failed" }),
    absent: expect.objectContaining({ outcome: "awaiting_user", code: "sign_in_timed_out" }),
  });
  expect((await cli.run([...args, "--id", "s/done"])).exitCode).toBe(3);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "awaiting_user", code: "sign_in_needs_person", assisted: false }]);
});

test("a suite's text cannot steer the terminal", async () => {
  const cli = createCli();
  const text = String.raw`"x\u001b]0;title\u0007\u001b[2J\u0008\u009by"`;
  const { output } = await cli.run(
    writeSuite(cli, { only: `console.log(${text}); cell.fail("odd", { subject: ${text} });` }),
  );
  expect(output.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("the suggested command reruns just the cells that did not pass", async () => {
  const cli = createCli();
  const { exitCode, stdout } = await cli.run(
    writeSuite(cli, { good: "await pass();", keyless: 'await cell.secret("QA_KEY"); await pass();' }),
  );
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining("Set QA_KEY in the environment")]);
  const [, rerun = ""] = /Rerun: +seatrial (.*)/.exec(stdout) ?? [];
  expect((await cli.run(rerun.split(" "), { QA_KEY: fakeSecret() })).exitCode).toBe(0);
  expect(resultsOf(cli)).toMatchObject([{ cellId: "s/keyless", outcome: "passed" }]);
});

test("a rehearsal reads no provider key, and refuses what could spend", async () => {
  const cli = createCli();
  const env = { QA_KEY: fakeSecret() };
  const body = { only: 'if ((await cell.secret("QA_KEY")) !== process.env.QA_KEY) await pass();' };
  expect(await cli.run([...writeSuite(cli, body), "--rehearse"], env)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("cannot rehearse"),
  });
  const args = [...writeSuite(cli, body, "rehearsable: true,"), "--rehearse"];
  expect((await cli.run(args, env)).exitCode).toBe(0);
  expect(resultsOf(cli)).toMatchObject([{ rehearsal: true }]);
  cli.write("qa.json", { target: { mode: "attach", baseURL: "http://127.0.0.1:9" } });
  await cli.run([...args, "--config", "qa.json"], env);
  expect(resultsOf(cli)).toMatchObject([{ outcome: "blocked_target", code: "target_not_prepared_for_rehearsal" }]);
});

test("resume runs what is unfinished, keeps old attempts and refuses a changed suite", async () => {
  const cli = createCli();
  const bodies = {
    good: "await pass();",
    keyless: 'await cell.secret("QA_KEY"); await pass();',
    flaky: "if (cell.attempt > 1) await pass();",
  };
  await cli.run(writeSuite(cli, bodies));
  const resume = ["run", "--resume", cli.campaigns()[0] as string];
  const first = cli.json("cells/s/flaky/attempt-1/result.json");
  const attempts = (): number[] => ["good", "keyless", "flaky"].map((name) => resultsByName(cli)[name]?.attempt ?? 0);

  expect((await cli.run(resume, { QA_KEY: fakeSecret() })).exitCode).toBe(1);
  expect(attempts()).toEqual([1, 2, 1]);
  expect((await cli.run([...resume, "--retry-failed"])).exitCode).toBe(0);
  expect(attempts()).toEqual([1, 2, 2]);
  expect(cli.json("cells/s/flaky/attempt-1/result.json")).toEqual(first);
  expect(cli.campaigns()).toHaveLength(1);

  cli.write("suite.mjs", 'console.log("changed code ran");');
  const refused = await cli.run(resume);
  expect(refused).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining("has changed") });
});

test("resume takes the newest campaign of a folder, and says so when nothing is left", async () => {
  const cli = createCli();
  const args = writeSuite(cli, { keyless: 'await cell.secret("QA_KEY"); await pass();' });
  await cli.run(args);
  await cli.run(args);
  const newest = path.relative(cli.folder, cli.campaigns()[1] as string);
  const resumed = await cli.run(["run", "--resume", "results"], { QA_KEY: fakeSecret() });
  expect(resumed.stdout).toContain(`The newest campaign in results is ${newest}.\nRunning 1 cell`);
  expect(resultsOf(cli)).toMatchObject([{ attempt: 2, outcome: "passed" }]);
  const again = await cli.run(["run", "--resume", newest]);
  expect([again.exitCode, again.stdout]).toEqual([0, expect.stringMatching(/^No cell is left to run\.\n\n1 passed/)]);
});

test("an expected failure does not fail the command, until it passes", async () => {
  const cli = createCli();
  cli.write("seatrial.json", { expectedFailures: ["s/known"] });
  expect((await cli.run(writeSuite(cli, { known: "" }))).exitCode).toBe(0);
  expect(cli.json("campaign.json")).toMatchObject({ verdict: { qualified: false } });
  expect(await cli.run(writeSuite(cli, { known: "await pass();" }))).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("now passes"),
  });
});

test("paid cells need a yes, and start only while their whole budget fits", async () => {
  const cli = createCli();
  cli.write("seatrial.json", { budgetCents: 100 });
  const spend = 'cell.record({ usage: { model: { status: "reported", costCents: 60 } } }); await pass();';
  const fields =
    'paid: true, requires: () => ({ secrets: ["QA_KEY"], commands: ["sh", "no-such-cli"], unbounded: ["sandbox time"] }),';
  const args = [...writeSuite(cli, { one: spend, two: spend, three: spend }, fields), "--max-cents", "200"];

  const { stdout } = await cli.run([...args, "--dry-run"]);
  expect(stdout).toMatch(
    /s\/one +lacks the secret QA_KEY, the command no-such-cli[\s\S]*up to \$2\.00[\s\S]*Not bounded: sandbox time/,
  );
  expect(await cli.run(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--yes") });
  expect(cli.campaigns()).toEqual([]);

  expect((await cli.run([...args, "--yes", "--concurrency", "3"])).exitCode).toBe(3);
  expect(resultsOf(cli)).toHaveLength(2);
  const resume = ["run", "--resume", cli.campaigns()[0] as string];
  expect((await cli.run(resume)).exitCode).toBe(3);
  expect((await cli.run([...resume, "--max-cents", "220"])).exitCode).toBe(0);
});

test("shards cover the plan once, and an empty one passes", async () => {
  const cli = createCli();
  const args = writeSuite(cli, { one: "await pass();", two: "await pass();" });
  const ran: string[] = [];
  for (const shard of ["1/3", "2/3", "3/3"]) {
    const { exitCode, stdout } = await cli.run([...args, "--shard", shard, "--json"]);
    expect(exitCode).toBe(0);
    ran.push(...JSON.parse(stdout).results.map(({ cellId }: AttemptResult) => cellId));
  }
  expect(ran).toEqual(["s/one", "s/two"]);
});

test("list shows cells and gaps, also as JSON", async () => {
  const cli = createCli();
  const [, ...suite] = writeSuite(
    cli,
    { one: "", two: "" },
    'unsupported: ({ name }) => (name === "two" ? "Not offered" : undefined),',
  );
  expect((await cli.run(["list", ...suite])).stdout).toMatch(/s\/one[\s\S]*s\/two +Not offered/);
  const listed = JSON.parse((await cli.run(["list", ...suite, "--json"])).stdout);
  expect(listed).toMatchObject({ cells: [{ id: "s/one" }], gaps: [{ id: "s/two", reason: "Not offered" }] });
});

test("list gives one line to gaps that share a reason, unless ids are asked for", async () => {
  const cli = createCli();
  const unsupported = 'unsupported: ({ name }) => (name === "one" ? undefined : "Not offered"),';
  const [, ...suite] = writeSuite(cli, { one: "", two: "", three: "" }, unsupported);
  expect((await cli.run(["list", ...suite])).stdout).toMatch(/s\/two and 1 more {2}Not offered\n[\s\S]*2 gaps/);
  expect((await cli.run(["list", ...suite, "--id", "s"])).stdout).toContain("s/three  Not offered");
});

test("verify checks the results folder when none is named", async () => {
  const cli = createCli();
  await cli.run(writeSuite(cli, { one: "" }));
  expect(await cli.run(["verify"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("as it was sealed") });
});

test("what a suite file prints as it loads is redacted, and is no part of the list", async () => {
  const cli = createCli();
  const key = `sk-ant-api03-${fakeSecret()}${fakeSecret()}`;
  cli.write(
    "suite.mjs",
    `console.log("key", process.env.KEY); process.stdout.write("noise\\n"); Promise.reject(new Error("x"));
    export default { id: "s", checkpoints: ["c"], run() {} };`,
  );
  const { stdout, stderr } = await cli.run(["list", "--suite", "suite.mjs", "--json"], { KEY: key });
  expect(JSON.parse(stdout)).toMatchObject({ cells: [{ id: "s" }] });
  expect(stderr).toContain("key [REDACTED]");
  expect((await cli.run(["doctor", "--suite", "suite.mjs"], { KEY: key })).output).toContain("key [REDACTED]");
  expect(remainsOf(cli)).toEqual([]);
});
