import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_LENGTH = 16_000;

/** Runs a command in the workspace. Of the platform's environment, which holds its token, it gets only PATH. */
export async function runShell(
  command: string,
  workspace: string,
  signal: AbortSignal,
): Promise<{ exitCode: number | null; output: string }> {
  signal.throwIfAborted();
  const PATH = [path.dirname(process.execPath), process.env.PATH].filter(Boolean).join(path.delimiter);
  const env = { PATH, HOME: workspace, TMPDIR: workspace };
  const child = spawn("/bin/sh", ["-c", command], {
    cwd: workspace,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-MAX_OUTPUT_LENGTH);
    });
  }

  // The whole group, so that nothing in the background outlives the command.
  const endGroup = (): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    } catch {
      // It has no member left.
    }
  };
  const stop = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
  stop.addEventListener("abort", endGroup);
  child.once("exit", () => {
    stop.removeEventListener("abort", endGroup);
    endGroup();
  });
  const [exitCode] = await once(child, "close", { signal: stop });
  return { exitCode, output };
}
