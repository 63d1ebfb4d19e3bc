import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

export interface NodeCommand {
  args: string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
}

/** The median seconds of each command. They take turns, so that a busy moment slows them all alike. */
export async function medianSeconds(commands: NodeCommand[], rounds: number): Promise<number[]> {
  const samples = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      const began = performance.now();
      await succeeded(start(command));
      samples[index]?.push((performance.now() - began) / 1000);
    }
  }
  return samples.map((seconds) => seconds.sort((first, second) => first - second)[Math.floor(rounds / 2)] ?? 0);
}

/** The most that a command and its descendants held at once, counting shared pages once. Sampling slows it. */
export async function peakMebibytes(command: NodeCommand): Promise<number> {
  const child = start(command);
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, kibibytesBelow(String(child.pid)));
  }, 20);
  await succeeded(child).finally(() => clearInterval(sampler));
  return peak / 1024;
}

function start({ args, cwd, env }: NodeCommand): ChildProcess {
  return spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
}

async function succeeded(child: ChildProcess): Promise<void> {
  const [exitCode] = await once(child, "exit");
  if (exitCode !== 0) throw new Error(`${child.spawnargs.join(" ")} exited with ${exitCode}.`);
}

function kibibytesBelow(pid: string): number {
  try {
    const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + kibibytesBelow(child), own);
  } catch {
    // It has just ended.
    return 0;
  }
}
