// `seatrial-report regenerate` beside `playwright merge-reports` making HTML, then the dashboard in Chromium.
// LARGE=1 adds a campaign of 100,000 attempts, which takes a minute to make.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { medianSeconds, type NodeCommand, peakMebibytes } from "../../whole-command.ts";
import { timeDashboard } from "./dashboard.ts";

const ROUNDS = 5;
const benchFolder = path.resolve(import.meta.dirname, "../../..");
const project = mkdtempSync(path.join(tmpdir(), "seatrial-bench-"));
const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
const SEATRIAL = path.join(benchFolder, "../../apps/cli/dist/bin.js");
const REPORT = path.join(benchFolder, "../../apps/report/dist/bin.js");

const SHARED = `const range = (length) => Array.from({ length }, (_, n) => "v" + n);
  const steps = range(Number(process.env.STEPS));`;
const FILES = {
  "package.json": '{ "type": "module" }',
  // Against one checkpoint a test has no step at all, which is the peer's fastest case.
  "bench.spec.ts": `import { test } from "@playwright/test"; ${SHARED}
    for (const name of range(Number(process.env.CELLS))) test("cell " + name, async () => {
      if (steps.length > 1) for (const step of steps) await test.step(step, () => {});
    });`,
  "bench.suite.ts": `${SHARED}
    export default {
      id: "bench", checkpoints: steps,
      matrix: { agent: range(Number(process.env.CELLS) / 500), region: range(50), route: range(10) },
      async run(cell) { for (const step of steps) await cell.checkpoint(step, () => {}); },
    };`,
};

const CASES = [
  { work: "10,000 attempts", cells: 10_000, steps: 1, withPeer: true },
  { work: "10,000 of ten checkpoints", cells: 10_000, steps: 10, withPeer: true },
  ...(process.env.LARGE ? [{ work: "100,000 attempts", cells: 100_000, steps: 1, withPeer: false }] : []),
];

for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(project, name), content);
symlinkSync(path.join(benchFolder, "node_modules"), path.join(project, "node_modules"));

try {
  console.log("| Work | `merge-reports` | `regenerate` | Time | Memory | Dashboard | Usable after | Slowest filter |");
  console.log("| --- | --- | --- | --- | --- | --- | --- | --- |");
  for (const { work, cells, steps, withPeer } of CASES) {
    const env = {
      NO_COLOR: undefined,
      CELLS: String(cells),
      STEPS: String(steps),
      SEATRIAL_STATE_DIR: path.join(project, "state"),
      PLAYWRIGHT_HTML_OPEN: "never",
    };
    const command = (...args: string[]): NodeCommand => ({ args, cwd: project, env });
    const out = path.join(project, `results-${cells}-${steps}`);
    prepare(command(SEATRIAL, "run", "--suite", "bench.suite.ts", "--out", out));
    if (withPeer) prepare(command(PLAYWRIGHT, "test", "--workers=1", "--reporter=blob"));

    const commands = [command(REPORT, "regenerate", out)];
    if (withPeer) commands.push(command(PLAYWRIGHT, "merge-reports", "--reporter=html", "blob-report"));
    // These runs also warm each side's compile cache.
    const memory: number[] = [];
    for (const one of commands) memory.push(await peakMebibytes(one));
    const seconds = await medianSeconds(commands, ROUNDS);

    const figures = (side: number): string => `${seconds[side]?.toFixed(2)} s, ${memory[side]?.toFixed(0)} MiB`;
    const ratio = ([own = 0, peer]: number[]): string => (peer ? `${(own / peer).toFixed(2)}×` : "");
    const dashboard = path.join(out, readdirSync(out)[0] ?? "", "dashboard.html");
    const { usableMs, filterMs } = await timeDashboard(dashboard);
    const page = [
      `${(statSync(dashboard).size / 2 ** 20).toFixed(0)} MiB`,
      `${usableMs.toFixed(0)} ms`,
      `${filterMs.toFixed(0)} ms`,
    ];
    console.log(
      `| ${[work, withPeer ? figures(1) : "", figures(0), ratio(seconds), ratio(memory), ...page].join(" | ")} |`,
    );
  }
} finally {
  rmSync(project, { recursive: true, force: true });
}

function prepare({ args, cwd, env }: NodeCommand): void {
  const { status } = spawnSync(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: "ignore" });
  if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}.`);
}
