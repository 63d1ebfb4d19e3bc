import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DeadlineError, UsageError, withDeadline } from "@seatrial/core/catalog";
import { Redis } from "ioredis";
import type { Address } from "./address.ts";
import { Channel } from "./channel.ts";
import { Mail } from "./mail.ts";
import { Roster } from "./roster.ts";

const CONNECT_MS = 10_000;
const POLL_MS = 250;

/** The connection to a Valkey or Redis server. While it is down, commands wait and it keeps trying. */
export class Store {
  readonly address: Address;
  readonly roster: Roster;
  readonly mail: Mail;
  readonly #redis: Redis;
  #reader: Redis | undefined;

  /** Throws a `UsageError` unless the server answers and accepts the password. */
  static async connect(address: Address, signal?: AbortSignal): Promise<Store> {
    const store = new Store(address);
    try {
      await withDeadline({ timeoutMs: CONNECT_MS, signal }, async () => {
        await once(store.#redis, "ready");
        // The client only logs a database that does not exist, and goes on in the first.
        await store.#redis.select(address.options.db ?? 0);
      });
      return store;
    } catch (error) {
      store.close();
      signal?.throwIfAborted();
      throw new UsageError(`The queue at ${address.shown} ${explainRefusal(error)}`);
    }
  }

  constructor(address: Address) {
    this.address = address;
    this.#redis = new Redis({
      ...address.options,
      protocol: 2,
      maxRetriesPerRequest: null,
      retryStrategy: (tries) => Math.min(tries * 100, 1000),
      // Longer than any blocking read, so that only a dead connection reaches it.
      socketTimeout: 15_000,
      disconnectTimeout: 0,
    }).on("error", () => {});
    this.roster = new Roster(this.#redis);
    this.mail = new Mail(this.#redis);
  }

  get isConnected(): boolean {
    return this.#redis.status === "ready";
  }

  channel(campaignId: string): Channel {
    return new Channel(campaignId, this.#redis, () => {
      this.#reader ??= this.#redis.duplicate().on("error", () => {});
      return this.#reader;
    });
  }

  /** Removes a worker's keys. One that is alive after all puts them back. */
  async forget(workerId: string): Promise<void> {
    await this.mail.discard(workerId);
    await this.roster.remove(workerId);
  }

  /** Gives false if the work failed, or if the server was away for `graceMs` in all before it was done. */
  async tries(graceMs: number, work: () => Promise<unknown>): Promise<boolean> {
    let hasSucceeded: boolean | undefined;
    const settled = work().then(
      () => (hasSucceeded = true),
      () => (hasSucceeded = false),
    );
    for (let awayMs = 0; hasSucceeded === undefined && awayMs < graceMs; awayMs += this.isConnected ? 0 : POLL_MS) {
      await Promise.race([settled, sleep(POLL_MS)]);
    }
    return hasSucceeded === true;
  }

  close(): void {
    this.#redis.disconnect();
    this.#reader?.disconnect();
  }
}

/** The word that opens a server's reply, such as OOM, or a socket error's code. Unlike a message, it quotes nothing. */
export function codeOf(error: unknown): string {
  const { code, message = "" } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return code ?? /^[A-Z]{3,20}\b/.exec(message)?.[0] ?? "no answer";
}

function explainRefusal(error: unknown): string {
  const code = error instanceof DeadlineError ? "no answer" : codeOf(error);
  if (code === "NOAUTH") return "needs a password. Set SEATRIAL_QUEUE_PASSWORD.";
  if (code === "WRONGPASS") return "refused the user name or the password. Check them.";
  if (code === "ERR" || code === "NOPERM")
    return "refused the connection's set-up. Check the database number and the user's rights.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "has a certificate for another name. Use that name in the URL.";
  if (/CERT|SIGNATURE/.test(code))
    return `has a certificate that is not trusted (${code}). Give its authority with --queue-ca.`;
  return `cannot be reached (${code}). Check the address, that the server is running, and whether it expects rediss://.`;
}
