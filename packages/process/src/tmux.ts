import { execFile } from "node:child_process";
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants as system } from "node:os";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { allowedEnv } from "./environment.ts";
import { errorCode, ProcessError } from "./errors.ts";
import { findCommand } from "./find-command.ts";
import { drain, lastOutput } from "./output.ts";
import { type Proof, sendSignal, verify } from "./proof.ts";
import { shellQuote } from "./shell-quote.ts";
import type { Program } from "./spec.ts";
import type { Exit, Ownership, Start, Started } from "./started.ts";

const COMMAND_TIMEOUT_MS = 10_000;
const POLL_MS = 50;
const STATUS_POLLS = 20;
const UNKNOWN_EXIT: Exit = { exitCode: null, signal: null };

type Client = (...args: string[]) => Promise<string>;

/** `undefined` when tmux is not installed. Throws when something else answers to its name. */
export async function tmuxSubstrate(): Promise<Start | undefined> {
  const tmux = findCommand("tmux");
  if (!tmux) return undefined;
  const version = await run(tmux, ["-V"], allowedEnv()).catch(() => "");
  if (!/^tmux (\d|next-\d|master)/.test(version)) {
    const message = `${tmux} does not identify itself as tmux. Put the real one first on PATH, or launch headless.`;
    throw new ProcessError("tmux_unidentified", message);
  }
  return (program, ownership) => startInTmux(tmux, program, ownership);
}

async function startInTmux(tmux: string, program: Program, { record, owner, tail }: Ownership): Promise<Started> {
  // Relative names from inside the state folder: a socket's path is limited to about a hundred bytes.
  const cwd = path.dirname(record.file);
  const [socket, fifo] = [path.basename(record.companions.socket), path.basename(record.companions.output)];
  const { env } = allowedEnv({ env: { ...owner.env, SHELL: "/bin/sh", SEATRIAL_PROGRAM: JSON.stringify(program) } });
  const client: Client = (...args) => run(tmux, ["-S", socket, "-f", "/dev/null", ...args], { cwd, env });

  const pane = [
    process.execPath,
    fileURLToPath(import.meta.resolve("#tmux-pane")),
    tmux,
    "-S",
    socket,
    "wait-for",
    "go",
  ];
  let pids: string;
  try {
    await run("mkfifo", ["-m", "600", fifo], { cwd, env });
    pids = await client(
      ...["new-session", "-d", "-s", "seatrial", "-x", "200", "-y", "50", "-P", "-F", "#{pid} #{pane_pid}", ...pane],
      ...[";", "set-option", "-g", "remain-on-exit", "on"],
    );
  } catch (error) {
    throw new ProcessError("tmux_failed", `tmux could not open a session (${errorCode(error)}).`);
  }
  const [serverPid, panePid] = pids.split(" ").map(Number);
  const server = await owner.adopt(serverPid);
  await record.addHostSession(server.pid);
  const proof = await owner.adopt(panePid);

  // Also open for writing, or it would read as ended before tmux connects.
  const fd = openSync(record.companions.output, constants.O_RDWR | constants.O_NONBLOCK);
  const pipe = new Socket({ fd, writable: false });
  const stdout = drain(pipe, tail);
  // The program starts only now, with its proof on disk and its first byte sure to be seen.
  await client("pipe-pane", `exec cat > ${fifo}`, ";", "wait-for", "-S", "go").catch((error: unknown) => {
    pipe.destroy();
    throw new ProcessError("spawn_failed", `tmux lost ${program.name} (${errorCode(error)}). Launch it headless.`);
  });

  const exited = watchPane(proof, server, client)
    .catch(() => UNKNOWN_EXIT)
    .finally(() => lastOutput([pipe]).then(() => pipe.destroy()));
  const attachCommand = `(cd ${shellQuote(cwd)} && ${shellQuote(tmux)} -S ${socket} attach -r)`;
  return { proof, exited, stdout, attachCommand, release: async () => void (await exited) };
}

// The pane is the server's child, so only the server learns how it ended, a moment after it did.
async function watchPane(proof: Proof, server: Proof, client: Client): Promise<Exit> {
  while (verify(proof) === "verified") await delay(POLL_MS);
  for (let polls = 0; polls < STATUS_POLLS; polls++) {
    // Builds of tmux with utempter can miss the SIGCHLD, and would then never collect the status.
    sendSignal(server, "SIGCHLD");
    const answer = await client("display-message", "-p", "#{pane_dead_status}:#{pane_dead_signal}");
    const [status, signal] = answer.split(":");
    if (status) return { exitCode: Number(status), signal: null };
    if (signal) return { exitCode: null, signal: signalName(signal) };
    await delay(POLL_MS);
  }
  return UNKNOWN_EXIT;
}

// tmux gives a number on Linux, and a name such as "term" on macOS.
function signalName(signal: string): NodeJS.Signals | null {
  const names = Object.keys(system.signals) as NodeJS.Signals[];
  return names.find((name) => system.signals[name] === Number(signal) || name === `SIG${signal.toUpperCase()}`) ?? null;
}

async function run(file: string, args: string[], { cwd, env }: { cwd?: string; env: NodeJS.ProcessEnv }) {
  const options = { cwd, env, timeout: COMMAND_TIMEOUT_MS, killSignal: "SIGKILL" } as const;
  return (await promisify(execFile)(file, args, options)).stdout.trim();
}
