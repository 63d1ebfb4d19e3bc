import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { vi } from "vitest";
import { whenTestEnds } from "./concurrent.ts";
import { tempFolder, workspaceRoot } from "./folders.ts";

/** Shared, as a user's is. One in each test's own temp folder would be written every time and never read. */
const NODE_COMPILE_CACHE = path.join(workspaceRoot, "node_modules/.cache/compiled");

export interface Finished {
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Both streams, as a person would see them. */
  output: string;
}

export interface Running {
  /** Leads a process group of its own, as a shell's job does. */
  child: ChildProcessWithoutNullStreams;
  finished: Promise<Finished>;
  printed(text: string | RegExp): Promise<void>;
  /** `kill -9` for the supervisor and its executor at once, so that neither cleans up. */
  killAll(): Promise<void>;
}

/** The built command in an empty project, with a home, a state folder and a temp folder of its own. */
export interface Cli {
  folder: string;
  stateFolder: string;
  tmpFolder: string;
  env: Record<string, string>;
  write(name: string, content: string | object): string;
  start(args: string[], env?: Record<string, string>): Running;
  run(args: string[], env?: Record<string, string>): Promise<Finished>;
  /** The campaign folders under `results`, oldest first. */
  campaigns(): string[];
  /** What the runs have left in the temp folder. */
  privateFolders(): string[];
  /** A JSON file of the newest campaign. */
  json<Shape>(name: string): Shape;
}

export function createCli(program: string = path.join(workspaceRoot, "apps/cli/dist/bin.js")): Cli {
  const root = tempFolder();
  const [folder = "", home = "", tmpFolder = ""] = ["project", "home", "t"].map((name) => path.join(root, name));
  for (const made of [folder, home, tmpFolder]) mkdirSync(made);
  const env = { ...browserSettings(), NODE_COMPILE_CACHE, PATH: process.env.PATH ?? "", HOME: home, TMPDIR: tmpFolder };
  const resultsFolder = path.join(folder, "results");

  const cli: Cli = {
    folder,
    stateFolder: path.join(home, ".local/state/seatrial"),
    tmpFolder,
    env,
    write(name, content) {
      const file = path.join(folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content), { mode: 0o600 });
      return file;
    },
    start: (args, extra) =>
      watch(spawn(process.execPath, [program, ...args], { cwd: folder, env: { ...env, ...extra }, detached: true })),
    run: (args, extra) => cli.start(args, extra).finished,
    campaigns: () =>
      (existsSync(resultsFolder) ? readdirSync(resultsFolder) : [])
        .sort()
        .map((name) => path.join(resultsFolder, name)),
    privateFolders: () => readdirSync(tmpFolder).filter((name) => name !== "node-compile-cache"),
    json: (name) => JSON.parse(readFileSync(path.join(cli.campaigns().at(-1) ?? resultsFolder, name), "utf8")),
  };
  return cli;
}

/** With a scratch home, a browser that Playwright downloaded would not be found otherwise. */
function browserSettings(): Record<string, string> {
  const { SEATRIAL_BROWSER, PLAYWRIGHT_BROWSERS_PATH } = process.env;
  const cache = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return {
    PLAYWRIGHT_BROWSERS_PATH: PLAYWRIGHT_BROWSERS_PATH ?? path.join(homedir(), cache, "ms-playwright"),
    ...(SEATRIAL_BROWSER && { SEATRIAL_BROWSER }),
  };
}

function watch(child: ChildProcessWithoutNullStreams): Running {
  const seen = { stdout: "", stderr: "", output: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      seen[name] += text;
      seen.output += text;
    });
  }
  const finished = new Promise<Finished>((resolve) => child.on("close", (exitCode) => resolve({ exitCode, ...seen })));
  whenTestEnds(async () => {
    child.kill("SIGTERM");
    await finished;
  });
  const printed = (text: string | RegExp): Promise<void> =>
    vi.waitFor(
      () => {
        const found = typeof text === "string" ? seen.output.includes(text) : text.test(seen.output);
        if (!found) throw new Error(`Waited for ${text}, but the command printed:\n${seen.output}`);
      },
      { timeout: 100_000, interval: 10 },
    );
  const killAll = async (): Promise<void> => {
    child.kill("SIGSTOP");
    // Early in its start-up, it has none.
    const { stdout } = spawnSync("pgrep", ["-P", String(child.pid)], { encoding: "utf8" });
    for (const pid of stdout.match(/\d+/g) ?? []) process.kill(Number(pid), "SIGKILL");
    child.kill("SIGKILL");
    await finished;
  };
  return { child, finished, printed, killAll };
}
