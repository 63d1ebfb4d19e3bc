// The GitHub Actions workflow in docs/ci-and-scale.md.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Cli, createCli, fakeSecret, isSample, realProgram, workspaceRoot } from "@seatrial/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

const page = readFileSync(path.join(workspaceRoot, "docs/ci-and-scale.md"), "utf8");
const workflow = /^```yaml\n(.*?)^```$/ms.exec(page)?.[1] ?? "";

const SMOKE = `export default {
  id: "smoke", matrix: { n: [1, 2, 3, 4] }, checkpoints: ["done"], paid: true, rehearsable: true,
  locks: ({ n }) => ["account:" + (n % 2)],
  run: (cell) => cell.checkpoint("done", () => cell.secret("SMOKE_KEY")),
};`;

function lint(text: string): string {
  const args = ["-shellcheck", realProgram("queue", "shellcheck", "conda"), "-pyflakes", "", "-"];
  const { status, stdout, stderr } = spawnSync(realProgram("queue", "actionlint", "conda"), args, {
    input: text,
    env: {},
    encoding: "utf8",
  });
  return `${status} ${stdout}${stderr}`.trim();
}

test("actionlint accepts it, and would not accept a wrong expression or a careless command", () => {
  expect(lint(workflow)).toBe("0");
  expect(lint(workflow.replace("matrix.shard", "matrix.part"))).toContain('property "part" is not defined');
  expect(lint(workflow.replace('"$SHARD"', "$SHARD"))).toContain("SC2086");
});

/** A runner after `npm ci`. */
function newRunner(): Cli {
  const runner = createCli();
  runner.write("smoke.ts", SMOKE);
  for (const [name, app] of [
    ["seatrial", "cli"],
    ["seatrial-report", "report"],
  ]) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${workspaceRoot}/apps/${app}/dist/bin.js" "$@"\n`;
    chmodSync(runner.write(`node_modules/.bin/${name}`, script), 0o700);
  }
  return runner;
}

function runStep(runner: Cli, job: string, name: string, env: Record<string, string> = {}): void {
  const steps: { name?: string; run: string }[] = parse(workflow).jobs[job].steps;
  const script = steps.find((step) => step.name === name)?.run as string;
  const { status, stdout, stderr } = spawnSync("bash", ["-e", "-c", script], {
    cwd: runner.folder,
    env: { ...runner.env, ...env },
    encoding: "utf8",
  });
  expect(status, `${name}: ${stdout}${stderr}`).toBe(0);
}

const EVENTS: [string, Record<string, string>][] = [
  ["a push", { MODE: "--yes", SMOKE_KEY: fakeSecret() }],
  ["a pull request, without a key", { MODE: "--rehearse", SMOKE_KEY: "" }],
];

test.each(isSample ? EVENTS.slice(0, 1) : EVENTS)(
  "its commands give one report of three shards, one of them empty, for %s",
  (_, env) => {
    const reporter = newRunner();
    for (const shard of ["1", "2", "3"]) {
      const runner = newRunner();
      runStep(runner, "shard", "Run", { ...env, SHARD: `${shard}/3` });
      runStep(runner, "shard", "Reap");
      runStep(runner, "shard", "Pack", { SHARD: shard });
      copyFileSync(path.join(runner.folder, `shard-${shard}.tgz`), path.join(reporter.folder, `shard-${shard}.tgz`));
    }
    const summary = reporter.write("step-summary.md", "");
    runStep(reporter, "report", "Merge");
    runStep(reporter, "report", "Summary", { GITHUB_STEP_SUMMARY: summary });

    const coverage = JSON.parse(readFileSync(path.join(reporter.folder, "report/coverage.json"), "utf8"));
    expect(coverage).toMatchObject({ selected: 4, passed: 4 });
    expect(readFileSync(summary, "utf8")).toContain("Passed (4)");
  },
);
