import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Server } from "node:net";
import type { Readable } from "node:stream";
import { errorCode, ProcessError } from "./errors.ts";
import { drain, lastOutput } from "./output.ts";
import type { Program } from "./spec.ts";
import type { Exit, Ownership, Started } from "./started.ts";

export async function startHeadless(program: Program, { owner, tail }: Ownership): Promise<Started> {
  const child = spawnInOwnSession(program);
  if (child.pid === undefined) throw spawnFailed(program, (await once(child, "error"))[0]);

  const pipes = [child.stdout, child.stderr] as [Readable, Readable];
  const [stdout, stderr] = [drain(pipes[0], tail), drain(pipes[1], tail)];
  const exited = new Promise<Exit>((resolve) => {
    child.once("exit", (exitCode, signal) => lastOutput(pipes).then(() => resolve({ exitCode, signal })));
  });
  // A child may exit without reading its input; `exited` tells the caller so.
  const stdin = child.stdin?.on("error", () => {});

  const proof = await owner.adopt(child.pid).catch((error: unknown) => {
    // Safe without a proof: the pid of a child cannot be reused before its parent has collected it.
    child.kill("SIGKILL");
    throw error;
  });
  if (typeof program.stdin === "object") stdin?.end(program.stdin.text);

  async function release(): Promise<void> {
    await exited;
    await lastOutput(pipes);
    for (const pipe of child.stdio) pipe?.destroy();
  }
  return { proof, exited, stdin, stdout, stderr, release };
}

function spawnInOwnSession(program: Program): ChildProcess {
  const { file, args, cwd, env, user, stdin, listeners = [] } = program;
  try {
    const input = stdin === "ignore" ? "ignore" : "pipe";
    return spawn(file, args, {
      cwd,
      env,
      uid: user?.uid,
      gid: user?.gid,
      detached: true,
      stdio: [input, "pipe", "pipe", ...listeners.map(descriptorOf)],
    });
  } catch (error) {
    throw spawnFailed(program, error);
  }
}

/** Node has no public way to ask for it. */
function descriptorOf(server: Server): number {
  return (server as Server & { _handle: { fd: number } })._handle.fd;
}

function spawnFailed({ name, file, cwd, user }: Program, error: unknown): ProcessError {
  const who = user ? `user ${user.uid} (switching needs root)` : "this user";
  const next =
    errorCode(error) === "E2BIG"
      ? "Its arguments or environment are too long: pass large input on stdin."
      : `Check that ${who} can run ${file} and its interpreter in ${cwd}.`;
  return new ProcessError("spawn_failed", `${name} could not be started (${errorCode(error)}). ${next}`);
}
