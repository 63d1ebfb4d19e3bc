import type { Redis } from "ioredis";
import { type Beat, beatSchema, decode, type Offer, offerSchema } from "../messages.ts";

const BEATS = "seatrial:beats";
const OFFERS = "seatrial:offers";

// Beats are stamped and aged by the server, so no two machines' clocks are ever compared.
const NOW = `local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;
const BEAT = `${NOW}
redis.call("HSET", KEYS[1], ARGV[1], string.format("%.0f", now) .. " " .. ARGV[2])
return redis.call("HEXISTS", KEYS[2], ARGV[1])`;
const READ = `${NOW}
return {now, redis.call("HGETALL", KEYS[1])}`;

/** Which workers there are, what each offers, and when each was last heard. */
export class Roster {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  /** Also publishes the offer, if the server lacks it. */
  async beat(workerId: string, beat: Beat, offer?: Offer): Promise<void> {
    const hasOffer = await this.#redis.eval(BEAT, 2, BEATS, OFFERS, workerId, JSON.stringify(beat));
    if (!hasOffer && offer) await this.#redis.hset(OFFERS, workerId, JSON.stringify(offer));
  }

  async beats(): Promise<Map<string, Beat & { ageMs: number }>> {
    const [now, fields] = (await this.#redis.eval(READ, 1, BEATS)) as [number, string[]];
    const beats = new Map<string, Beat & { ageMs: number }>();
    for (let index = 0; index < fields.length; index += 2) {
      const [, time, json] = /^(\d+) (.*)$/s.exec(fields[index + 1] ?? "") ?? [];
      const beat = decode(beatSchema, json);
      if (beat) beats.set(fields[index] as string, { ...beat, ageMs: now - Number(time) });
    }
    return beats;
  }

  async offerOf(workerId: string): Promise<Offer | undefined> {
    return decode(offerSchema, await this.#redis.hget(OFFERS, workerId));
  }

  async remove(workerId: string): Promise<void> {
    await Promise.all([this.#redis.hdel(BEATS, workerId), this.#redis.hdel(OFFERS, workerId)]);
  }
}
