// Every command that the other benchmarks leave out, on a small and a large input.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { medianSeconds, type NodeCommand } from "../../whole-command.ts";
import { makeLog } from "../redaction/log.ts";

const apps = path.resolve(import.meta.dirname, "../../../../../apps");
const project = mkdtempSync(path.join(tmpdir(), "seatrial-bench-"));
const SUITE = ["--suite", "bench.suite.mjs"];
const SIZES = [
  { name: "small", cells: 10, logBytes: 1e4 },
  { name: "large", cells: 10_000, logBytes: 1e8 },
];

writeFileSync(
  path.join(project, "bench.suite.mjs"),
  `export default {
    id: "bench", matrix: { n: Array.from({ length: Number(process.env.CELLS) }, (_, n) => n) }, checkpoints: ["done"],
    run: (cell) => cell.checkpoint("done", () => {}),
    login() {},
  };`,
);
writeFileSync(path.join(project, "login.json"), JSON.stringify({ browser: { profileDir: "profile" } }));

try {
  const rows = new Map<string, string[]>();
  for (const { name: size, cells, logBytes } of SIZES) {
    const env = { CELLS: String(cells), SEATRIAL_STATE_DIR: path.join(project, "state"), XDG_CONFIG_HOME: project };
    const program =
      (app: string) =>
      (...args: string[]): NodeCommand => ({ args: [path.join(apps, app, "dist/bin.js"), ...args], cwd: project, env });
    const [cli, report] = [program("cli"), program("report")];
    const [old, recent] = [`${size}-old`, `${size}-new`];
    await medianSeconds(
      [old, recent].map((out) => cli("run", ...SUITE, "--out", out)),
      1,
    );
    const [campaign = ""] = readdirSync(path.join(project, recent)).map((name) => path.join(recent, name));
    writeFileSync(path.join(project, "log"), makeLog(logBytes, ["no secret"]));

    const commands: Record<string, NodeCommand> = {
      list: cli("list", ...SUITE),
      "run --dry-run": cli("run", ...SUITE, "--dry-run"),
      "run --resume, nothing to do": cli("run", "--resume", campaign),
      doctor: cli("doctor", ...SUITE),
      verify: cli("verify", campaign),
      "report merge, two campaigns": report("merge", old, recent, "--out", `${size}-merged`),
      "report diff": report("diff", old, recent),
      redact: cli("redact", "log", "-o", "clean"),
      scan: cli("scan", "clean"),
      ...(size === "small" && {
        "--help": cli("--help"),
        "list, built-in suites": cli("list"),
        reap: cli("reap"),
        "login, with an empty hook": cli("login", ...SUITE, "--config", "login.json"),
        init: cli("init"),
      }),
    };
    for (const [name, command] of Object.entries(commands)) {
      const [seconds = 0] = await medianSeconds([command], 3);
      rows.getOrInsert(name, []).push(`${seconds.toFixed(2)} s`);
    }
  }
  console.log("| Command | 10 cells, or 10 kB | 10,000 cells, or 100 MB |\n| --- | --- | --- |");
  for (const [name, [small, large = ""]] of rows) console.log(`| ${name} | ${small} | ${large} |`);
} finally {
  rmSync(project, { recursive: true, force: true });
}
