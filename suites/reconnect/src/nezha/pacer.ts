import { setTimeout as sleep } from "node:timers/promises";
import { problemOf } from "@seatrial/core/catalog";
import type { HttpResponse } from "@seatrial/core/http";

/** nezha allows a token 10 requests a second and 120 a minute. */
const LIMITS = [
  { requests: 9, withinMs: 1000 },
  { requests: 110, withinMs: 60_000 },
];
const RETRY_PAUSE_MS = 2000;
/** Enough to outlast a minute's limit. */
const MAX_TRIES = 32;

/** Paces the requests of one token, which are made one at a time. */
export class Pacer {
  /** By when they were answered, as that is surely after nezha counted them. */
  readonly #answeredAt: number[] = [];

  async send(request: () => Promise<HttpResponse>, signal: AbortSignal): Promise<HttpResponse> {
    // Something else may be using the token too. What nezha refuses for that has not run, so it is safe to repeat.
    for (let tries = 1; tries < MAX_TRIES; tries++) {
      const response = await this.#paced(request, signal).catch((error) =>
        problemOf(error)?.httpStatus === 429 ? undefined : Promise.reject(error),
      );
      if (response && !/"error_code":\s*"rate_limited"/.test(response.bytes.toString())) return response;
      await sleep(RETRY_PAUSE_MS, undefined, { signal });
    }
    return this.#paced(request, signal);
  }

  async #paced(request: () => Promise<HttpResponse>, signal: AbortSignal): Promise<HttpResponse> {
    const freeAt = LIMITS.map(({ requests, withinMs }) => (this.#answeredAt.at(-requests) ?? -withinMs) + withinMs);
    const pauseMs = Math.max(...freeAt) - performance.now();
    if (pauseMs > 0) await sleep(pauseMs, undefined, { signal });
    return request().finally(() => this.#answeredAt.push(performance.now()));
  }
}
