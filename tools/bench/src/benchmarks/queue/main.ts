// Whole `run --queue` commands against four idle workers with ten slots each, and a Valkey server, all on this machine.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@seatrial/process";
import { installPrograms } from "@seatrial/real/install";
import { medianSeconds } from "../../whole-command.ts";

const WORKERS = 4;
const SLOTS = 10;
const ROUNDS = 5;
/** Lets the workers come to rest between campaigns. */
const REST_MS = 2000;
const CASES = [
  { id: "waiting", work: "200 cells that each wait 1 s", cells: 200, waitMs: 1000 },
  { id: "empty", work: "2,000 empty cells", cells: 2000, waitMs: 0 },
];

const root = path.resolve(import.meta.dirname, "../../../../..");
const seatrial = path.join(root, "apps/cli/dist/bin.js");
const programs = path.join(root, ".real/queue");
installPrograms(path.join(root, "packages/queue/test/programs"), programs);

const project = mkdtempSync(path.join(tmpdir(), "seatrial-bench-"));
const started: ChildProcess[] = [];
const port = String(await freePort());
const queue = ["--queue", `redis://127.0.0.1:${port}`];
const stateOf = (machine: string): NodeJS.ProcessEnv => ({ SEATRIAL_STATE_DIR: path.join(project, machine) });

try {
  const settings = ["--bind", "127.0.0.1", "--port", port, "--appendonly", "yes"];
  await start(path.join(programs, "conda/bin/valkey-server"), settings, {}, "Ready to accept");
  for (const { id, cells, waitMs } of CASES) writeFileSync(path.join(project, `${id}.ts`), suiteOf(id, cells, waitMs));
  const serve = [seatrial, "worker", ...queue, ...CASES.flatMap(({ id }) => ["--suite", `${id}.ts`])];
  for (let worker = 1; worker <= WORKERS; worker++)
    await start(process.execPath, serve, stateOf(`worker-${worker}`), "is ready");

  console.log("| Work | Ideal | Median | Slowest | Median to ideal |\n| --- | --- | --- | --- | --- |");
  for (const { id, work, cells, waitMs } of CASES) {
    const run = { args: [seatrial, "run", ...queue, "--suite", `${id}.ts`], cwd: project, env: stateOf("operator") };
    const seconds: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await sleep(REST_MS);
      seconds.push(...(await medianSeconds([run], 1)));
    }
    const [median = 0, ...slower] = seconds.sort((first, second) => first - second).slice(Math.floor(ROUNDS / 2));
    const ideal = (Math.ceil(cells / (WORKERS * SLOTS)) * waitMs) / 1000;
    const [idealText, ratio] = ideal === 0 ? ["", ""] : [`${ideal} s`, `${(median / ideal).toFixed(2)}×`];
    console.log(`| ${work} | ${idealText} | ${median.toFixed(2)} s | ${slower.at(-1)?.toFixed(2)} s | ${ratio} |`);
  }
} finally {
  for (const child of started.reverse()) if (child.kill()) await once(child, "exit");
  rmSync(project, { recursive: true, force: true });
}

function suiteOf(id: string, cells: number, waitMs: number): string {
  const step = waitMs === 0 ? "{}" : `new Promise((done) => setTimeout(done, ${waitMs}))`;
  return `import { defineSuite } from "seatrial";
    export default defineSuite({
      id: "${id}", matrix: { n: Array.from({ length: ${cells} }, (_, n) => n) }, concurrency: ${SLOTS}, checkpoints: ["done"],
      run: (cell) => cell.checkpoint("done", () => ${step}),
    });`;
}

function start(command: string, args: string[], env: NodeJS.ProcessEnv, readyText: string): Promise<void> {
  const child = spawn(command, args, {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: project, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  started.push(child);
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => String(text).includes(readyText) && resolve());
    child.on("exit", () => reject(new Error(`${command} ended before it was ready.`)));
  });
}
