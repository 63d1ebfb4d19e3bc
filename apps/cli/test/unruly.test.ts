// Suites that hang, spin, crash or fill the disk.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { type Cli, concurrentTest, createCli, whenTestEnds, workspaceRoot } from "@seatrial/testing";
import { expect } from "vitest";
import { expectNothingLeft, namesIn, remainsOf, resultsByName } from "./support/remains.ts";

const test = concurrentTest(5);

/**
 * `thing(name, overrides)` is a fixture that makes a file in `cloud`. Each body is one cell, which holds a thing.
 * `block()` holds the event loop as a spin does, without using a core.
 */
function writeSuite(
  cli: Cli,
  {
    fixtures = {},
    bodies,
    timeoutMs = 60_000,
    fields = "",
  }: { fixtures?: Record<string, string>; bodies: Record<string, string>; timeoutMs?: number; fields?: string },
): string[] {
  const declared = Object.entries({ held: "{}", ...fixtures }).map(
    ([name, overrides]) => `${name}: thing("${name}", ${overrides})`,
  );
  const cells = Object.entries(bodies).map(([name, body]) => `${name}: async (cell) => { ${body} }`);
  mkdirSync(path.join(cli.folder, "cloud"));
  cli.write(
    "suite.mjs",
    `import fs from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    const never = new Promise(() => {});
    const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    const make = (name) => (fs.writeFileSync("cloud/" + name, ""), name);
    const thing = (name, overrides) => ({
      name, setup: () => make(name), teardown: () => fs.rmSync("cloud/" + name, { force: true }), ...overrides,
    });
    const things = { ${declared.join(",\n")} };
    const cells = { ${cells.join(",\n")} };
    export default {
      id: "s", matrix: { name: Object.keys(cells) }, checkpoints: ["work"], timeoutMs: ${timeoutMs},
      fixtures: Object.values(things), ${fields}
      async run(cell) {
        await cell.use(things.held);
        await cell.checkpoint("work", () => cells[cell.axes.name](cell));
      },
    };`,
  );
  return ["run", "--suite", "suite.mjs"];
}

const cloudOf = (cli: Cli): string[] => namesIn(path.join(cli.folder, "cloud"));

test("a cell that throws, exits or leaves an error unhandled fails alone, also beside others", async () => {
  const cli = createCli();
  const bodies = {
    waits: 'while (!fs.existsSync("go")) await sleep(5); await sleep(50);',
    throws: 'throw new Error("x");',
    exits: "process.exit(0);",
    rejects: 'Promise.reject(new Error("x"));',
    callback: 'setTimeout(() => { fs.writeFileSync("go", ""); throw new Error("x"); }); await never;',
  };
  expect((await cli.run([...writeSuite(cli, { bodies }), "--concurrency", "5"])).exitCode).toBe(1);
  expect(resultsByName(cli)).toMatchObject({
    waits: { outcome: "passed" },
    throws: { code: "unexpected_error", checkpoint: "work", position: expect.stringMatching(/^suite\.mjs:\d+$/) },
    exits: { code: "unexpected_error" },
    rejects: { code: "unhandled_error" },
    callback: { code: "unhandled_error" },
  });
  expect(remainsOf(cli)).toEqual([]);
});

test("a library's timeout is told from other errors, and keeps its position", async () => {
  const cli = createCli();
  await cli.run(writeSuite(cli, { bodies: { waits: 'throw new DOMException("x", "TimeoutError");' } }));
  expect(resultsByName(cli)).toMatchObject({
    waits: { code: "wait_timed_out", checkpoint: "work", position: expect.stringMatching(/^suite\.mjs:\d+$/) },
  });
});

test("an error from a finished cell's leftover work fails no later cell", async () => {
  const cli = createCli();
  const bodies = {
    first:
      'sleep(0).then(async () => { while (!fs.existsSync("second")) await sleep(5); fs.writeFileSync("go", ""); throw new TypeError("x"); });',
    second: 'fs.writeFileSync("second", ""); while (!fs.existsSync("go")) await sleep(5);',
  };
  expect(await cli.run(writeSuite(cli, { bodies }))).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("s/first left work behind that threw TypeError"),
  });
});

test("a cell that hangs or spins fails at its deadline, and can create nothing afterwards", async () => {
  const cli = createCli();
  const late = 'await new Promise((done) => cell.signal.addEventListener("abort", done)); await cell.use(things.late);';
  const bodies = { hangs: "await never;", spins: "block();", late, next: "" };
  await cli.run(writeSuite(cli, { bodies, fixtures: { late: "{ teardown() {} }" }, timeoutMs: 1500 }));
  const overdue = {
    outcome: "failed",
    code: "cell_deadline_reached",
    cleanup: "passed",
    checkpoints: [{ status: "failed" }],
  };
  expect(resultsByName(cli)).toMatchObject({
    hangs: overdue,
    spins: overdue,
    late: overdue,
    next: { outcome: "passed" },
  });
  expect(remainsOf(cli)).toEqual([]);
});

test("a stopped cell that goes on acting keeps its lock until it has been ended", async () => {
  const cli = createCli();
  const bodies = {
    stubborn: `await cell.use(things.shared); Promise.reject(new Error("x"));
      for (;;) { fs.appendFileSync("account", "x"); await sleep(5); }`,
    next: 'fs.writeFileSync("account", ""); await sleep(100); return fs.readFileSync("account", "utf8") === "";',
    unrelated: "await sleep(1500);",
  };
  const fixtures = { held: "{ setup() {}, teardown() {} }", shared: '{ scope: "campaign" }' };
  const fields = 'concurrency: 2, locks: ({ name }) => (name === "unrelated" ? [] : ["account"]),';
  await cli.run(writeSuite(cli, { bodies, fixtures, fields }));
  expect(resultsByName(cli)).toMatchObject({
    stubborn: { code: "unhandled_error" },
    next: { outcome: "passed" },
    unrelated: { outcome: "passed" },
  });
  expect(remainsOf(cli)).toEqual([]);
});

test("a cell that starts to spin only after SIGINT does not hold the run until its deadline", async () => {
  const cli = createCli();
  const late = `console.log("waiting"); await new Promise((done) => cell.signal.addEventListener("abort", done));
    await sleep(300); block();`;
  const running = cli.start(writeSuite(cli, { bodies: { late }, timeoutMs: 3_600_000 }));
  await running.printed("waiting");
  running.child.kill("SIGINT");
  whenTestEnds(() => void running.child.kill("SIGKILL"));
  expect((await running.finished).exitCode).toBe(130);
  expect(resultsByName(cli).late).toMatchObject({ outcome: "interrupted", cleanup: "passed" });
});

test("a teardown that another cell's spinning held up is run again", async () => {
  const cli = createCli();
  const teardown = `if (!fs.existsSync("go")) { fs.writeFileSync("go", ""); await never; } fs.rmSync("cloud/patient");`;
  const fixtures = { patient: `{ teardownTimeoutMs: 2000, async teardown() { ${teardown} } }` };
  const bodies = {
    first: "await cell.use(things.patient);",
    spins: 'while (!fs.existsSync("go")) await sleep(5); block();',
  };
  await cli.run(writeSuite(cli, { fixtures, bodies, fields: "concurrency: 2," }));
  expect(remainsOf(cli)).toEqual([]);
});

test.each(["SIGINT", "SIGKILL"] as const)(
  "a spinning executor is cleaned up after %s to its supervisor",
  async (signal) => {
    const cli = createCli();
    const running = cli.start(writeSuite(cli, { bodies: { spins: 'fs.writeSync(1, "spinning\\n"); for (;;);' } }));
    await running.printed("spinning");
    running.child.kill(signal);
    await running.finished;
    await expectNothingLeft(cli);
    expect(resultsByName(cli)).toMatchObject({ spins: { outcome: "interrupted", cleanup: "passed" } });
  },
);

test("a teardown that throws, hangs, spins or kills its process stops no other", async () => {
  const cli = createCli();
  const fixtures = {
    throws: '{ teardown() { throw new Error("x"); } }',
    hangs: "{ teardownTimeoutMs: 100, teardown: () => never }",
    spins: "{ teardownTimeoutMs: 100, teardown() { block(); } }",
    kills: '{ teardown() { process.kill(process.pid, "SIGKILL"); } }',
  };
  const bodies = Object.fromEntries(Object.keys(fixtures).map((name) => [name, `await cell.use(things.${name});`]));
  const { exitCode, stdout } = await cli.run(writeSuite(cli, { fixtures, bodies }));
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining("4 resources may be left behind")]);
  const unclean = (code: string): object => ({
    cleanup: "failed",
    resources: [{ status: "removed" }, { status: "failed", code }],
  });
  expect(resultsByName(cli)).toMatchObject({
    throws: { ...unclean("teardown_failed"), outcome: "failed", failureClass: "cleanup_failure" },
    hangs: unclean("teardown_timed_out"),
    spins: unclean("teardown_timed_out"),
    kills: unclean("teardown_failed"),
  });
  expect(cloudOf(cli)).toEqual(["hangs", "kills", "spins", "throws"]);
});

test("a campaign-wide fixture that is not removed fails the command and the verdict", async () => {
  const cli = createCli();
  const fixtures = { shared: '{ scope: "campaign", teardown() { throw new Error("x"); } }' };
  const { exitCode } = await cli.run(writeSuite(cli, { fixtures, bodies: { only: "await cell.use(things.shared);" } }));
  expect(exitCode).toBe(1);
  expect(cli.json("campaign.json")).toMatchObject({ verdict: { qualified: false } });
});

test("a setup that ignores its signal and finishes after its teardown is still removed", async () => {
  const cli = createCli();
  const slow = '{ async setup() { while (!fs.existsSync("go")) await sleep(5); return make("slow"); }, recover() {} }';
  const bodies = {
    first: "cell.use(things.slow); await sleep(20);",
    second: 'fs.writeFileSync("go", ""); while (!fs.existsSync("cloud/slow")) await sleep(5);',
  };
  await cli.run(writeSuite(cli, { fixtures: { slow }, bodies }));
  expect(resultsByName(cli).second).toMatchObject({ outcome: "passed" });
  expect(remainsOf(cli)).toEqual([]);
});

test("a setup that dies with no recover is reported, never called clean", async () => {
  const cli = createCli();
  const fixtures = { blind: '{ setup() { make("blind"); process.kill(process.pid, "SIGKILL"); } }' };
  const { exitCode, stdout } = await cli.run(
    writeSuite(cli, { fixtures, bodies: { only: "await cell.use(things.blind);" } }),
  );
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining("setup_outcome_unknown")]);
  expect(resultsByName(cli).only).toMatchObject({ outcome: "interrupted", cleanup: "failed" });
});

test("a run whose suite was edited before its executor died stops, and says why", async () => {
  const cli = createCli();
  const suite = `import fs from "node:fs";
    export default { id: "s", matrix: { n: [1, 2] }, checkpoints: ["c"], run() {
      fs.appendFileSync("suite.mjs", "// edited"); process.kill(process.pid, "SIGKILL");
    } };`;
  const { exitCode, stdout } = await cli.run(["run", "--suite", cli.write("suite.mjs", suite)]);
  expect([exitCode, stdout]).toEqual([
    3,
    expect.stringMatching(/suite\.mjs has changed[\s\S]*1 not run[\s\S]*Dashboard/),
  ]);
});

test("a flood of output arrives whole", async () => {
  const cli = createCli();
  const bodies = { only: 'for (let n = 1; n <= 50000; n++) console.log("line " + n);' };
  expect((await cli.run(writeSuite(cli, { bodies }))).stdout.match(/^line \d+$/gm)).toHaveLength(50_000);
});

const canMount =
  spawnSync("unshare", ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

/** Runs a script, in which "$@" is the command, with the state folder on a disk of 1 MB. Keeps that disk's results. */
function onSmallDisk(cli: Cli, script: string): Promise<string> {
  const whole = `mkdir disk && mount -t tmpfs -o size=1m none disk; ${script}; cp -r disk/results .`;
  const command = [process.execPath, path.join(workspaceRoot, "apps/cli/dist/bin.js")];
  const env = { ...cli.env, SEATRIAL_STATE_DIR: path.join(cli.folder, "disk/state") };
  const unshare = ["--map-root-user", "--mount", "sh", "-c", whole, "sh", ...command];
  return text(spawn("unshare", unshare, { cwd: cli.folder, env, stdio: ["ignore", "pipe", "ignore"] }).stdout);
}

test.skipIf(!canMount)(
  "a full disk stops the campaign after its teardown, and reap writes the result later",
  async () => {
    const cli = createCli();
    const fill = 'await cell.use(things.more); try { fs.writeFileSync("disk/filler", Buffer.alloc(2e6)); } catch {}';
    const args = writeSuite(cli, { fixtures: { more: "{}" }, bodies: { fills: fill, next: "" } });
    const script = `"$@" ${args.join(" ")} --out disk/results; echo "run: $? left: [$(ls cloud)]"
    rm disk/filler; "$@" reap; echo "reap: $?"`;
    const stdout = await onSmallDisk(cli, script);
    expect(stdout).toMatch(
      /evidence could not be written \(ENOSPC\)[\s\S]*1 not run[\s\S]*run: 1 left: \[\][\s\S]*reap: 0/,
    );
    expect(resultsByName(cli).fills?.outcome).toMatch(/failed|interrupted/);
  },
);

test.skipIf(!canMount)("an attachment that does not fit leaves a result that says so", async () => {
  const cli = createCli();
  const args = writeSuite(cli, { bodies: { big: 'await cell.attach("big.txt", "text ".repeat(1e6));' } });
  await onSmallDisk(cli, `"$@" ${args.join(" ")} --out disk/results`);
  expect(resultsByName(cli).big).toMatchObject({ outcome: "failed", code: "evidence_not_written", subject: "ENOSPC" });
});
