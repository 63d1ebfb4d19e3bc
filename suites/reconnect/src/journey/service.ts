import { once } from "node:events";
import { connect } from "node:net";
import { CellBlocked, CellFailure, DeadlineError, problemOf, type SuiteContext, waitFor } from "@seatrial/core/catalog";
import { findCommand, type OwnedProcess, type Proof, verify } from "@seatrial/process";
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

interface Wait {
  /** Its exit ends the wait at once. */
  service: Service | undefined;
  timeoutMs: number;
  signal: AbortSignal;
  intervalMs?: number;
  /** What to throw, given what the last try threw and what the service printed. */
  giveUp(cause: unknown[]): Error;
}

export function isRefusal(error: unknown): boolean {
  return [401, 403].includes(problemOf(error)?.httpStatus ?? 0);
}

export function notStarted(cause: unknown[]): Error {
  return new CellFailure("server_not_started", { failureClass: "infrastructure", cause });
}

/** Tries until there is an answer. While a server comes up, a failure only means "not yet", unless it refuses the token. */
export async function untilAnswered<Value>(
  wait: Wait,
  attempt: () => Promise<Value | undefined | false>,
): Promise<Value> {
  const { service, giveUp, ...bound } = wait;
  let lastError: unknown;
  try {
    return await waitFor(bound, async () => {
      if (service && verify(service.proof()) !== "verified") throw new DeadlineError("wait_timed_out");
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof CellBlocked || isRefusal(error)) throw error;
        lastError = error;
        return undefined;
      }
    });
  } catch (error) {
    if (!(error instanceof DeadlineError) || bound.signal.aborted) throw error;
    throw giveUp([lastError, service?.diagnostics()].filter(Boolean));
  }
}
