import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Address } from "@seatrial/queue";

// The address comes first. A second line dismisses the heir, and the end of the pipe without one means a death.
const WAIT_FOR_DEATH = `read -r address; read -r _ || printf '%s' "$address" | "$@"`;

/**
 * Leaves a shell waiting, in a process group of its own, which starts `heir.ts` if this process dies. The password
 * reaches it through a pipe alone. Gives the function that dismisses it.
 */
export function appointHeir(address: Address): () => Promise<void> {
  const heir = [process.execPath, fileURLToPath(import.meta.resolve("#heir"))];
  const { stdin } = spawn("/bin/sh", ["-c", WAIT_FOR_DEATH, "seatrial-heir", ...heir], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  stdin.on("error", () => {}).write(`${JSON.stringify(address)}\n`);
  return () => new Promise((resolve) => stdin.end("\n", resolve));
}
