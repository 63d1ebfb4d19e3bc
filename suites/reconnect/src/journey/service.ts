import { once } from "node:events";
import { connect } from "node:net";
import { CellBlocked, CellFailure, type SuiteContext } from "@seatrial/core/catalog";
import { findCommand, type OwnedProcess, type Proof } from "@seatrial/process";
import type { Service } from "./driver.ts";

/** A program that can be started again and again. */
export class ProcessService implements Service {
  readonly #launch: () => Promise<OwnedProcess>;
  readonly #port: number | undefined;
  #process: OwnedProcess | undefined;

  constructor(launch: () => Promise<OwnedProcess>, port?: number) {
    this.#launch = launch;
    this.#port = port;
  }

  get process(): OwnedProcess {
    if (this.#process === undefined) throw new TypeError("The service has not been started.");
    return this.#process;
  }

  proof(): Proof {
    return this.process.proof;
  }

  diagnostics(): string {
    return this.process.diagnostics();
  }

  async start(): Promise<void> {
    this.#process = await this.#launch();
  }

  async stop(): Promise<void> {
    await this.#process?.close();
  }

  async isListening(): Promise<boolean> {
    if (this.#port === undefined) return false;
    const socket = connect(this.#port, "127.0.0.1");
    const connected = once(socket, "connect", { signal: AbortSignal.timeout(5000) });
    return connected
      .then(
        () => true,
        (error) => error.code !== "ECONNREFUSED",
      )
      .finally(() => socket.destroy());
  }

  /** For a teardown: a port that still answers belongs to a process that got away. */
  async stopForGood(): Promise<void> {
    await this.stop();
    if (await this.isListening()) throw new CellFailure("listener_left");
  }
}

export function programFor(name: string, { config }: SuiteContext): string {
  const given = config.commands[name] ?? name;
  const command = findCommand(given);
  if (command === undefined) throw new CellBlocked("blocked_target", "command_not_found", { subject: given });
  return command;
}
