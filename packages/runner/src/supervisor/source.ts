import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Plan } from "@seatrial/core";

/** Files that git does not track, such as earlier results, do not make the source dirty. */
export async function readSource(): Promise<Plan["source"]> {
  const args = ["--no-optional-locks", "status", "--porcelain=v2", "--branch", "--untracked-files=no"];
  try {
    const { stdout } = await promisify(execFile)("git", args, { timeout: 20_000, maxBuffer: 2 ** 26 });
    return { revision: /^# branch\.oid ([0-9a-f]+)$/m.exec(stdout)?.[1] ?? null, dirty: /^[^#\n]/m.test(stdout) };
  } catch {
    return { revision: null, dirty: false };
  }
}
