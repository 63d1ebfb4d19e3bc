// It imports next to nothing, so that a command can call it before it loads the rest.
import { type ChildProcess, fork } from "node:child_process";

/** Forks executors. A new one loads its modules, and does nothing else until it is told which run it serves. */
export class Launcher {
  readonly #file: string;
  #spare: ChildProcess | undefined;

  /** The file is a program that calls `serveSupervisor`. */
  constructor(file: string) {
    this.#file = file;
  }

  /** Lets the next executor load while this process does. If nobody takes it, it ends with this process. */
  prepare(): void {
    const spare = this.#fork().on("error", () => {});
    process.once("exit", () => this.#spare?.kill("SIGKILL"));
    this.#spare = spare;
  }

  take(): ChildProcess {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare?.connected && spare.exitCode === null && spare.signalCode === null ? spare : this.#fork();
  }

  #fork(): ChildProcess {
    // In a process group of its own, it outlives a kill of the supervisor's group. The argument is for readers of `ps`.
    return fork(this.#file, [process.cwd()], {
      detached: true,
      stdio: ["ignore", "pipe", "pipe", "ipc", "pipe", "pipe"],
    });
  }
}
