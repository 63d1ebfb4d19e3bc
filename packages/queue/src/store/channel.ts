import type { Redis } from "ioredis";
import { decode, type Report, reportSchema, type Ticket, ticketSchema } from "../messages.ts";
import { newId } from "../new-id.ts";

/** How long the store keeps a campaign whose coordinator has died, for `--resume`. */
const KEEP_MS = 7 * 24 * 3_600_000;
const WITHDRAWN = "withdrawn";

// KEYS are the record, the reports and the evidence. Only a coordinator creates the record, and a worker writes nothing
// without it, so a late worker cannot bring a finished campaign back.
const IF_OPEN = `if redis.call("EXISTS", KEYS[1]) == 0 then return false end`;
const keep = (key: number): string => `redis.call("PEXPIRE", KEYS[${key}], ${KEEP_MS})`;
const TOUCH = `redis.call("HSETNX", KEYS[1], "epoch", ARGV[1])
redis.call("HSET", KEYS[1], "beat", ARGV[1], "stoppedBy", ARGV[2])
${keep(1)} ${keep(2)} ${keep(3)}
return redis.call("HGET", KEYS[1], "epoch")`;
const POST = `${IF_OPEN} redis.call("XADD", KEYS[2], "*", "report", ARGV[1]) ${keep(2)} return 1`;
const PUT = `${IF_OPEN} redis.call("HSET", KEYS[3], ARGV[1], ARGV[2]) ${keep(3)} return 1`;
// It answers with the claim that stands, so that a command sent again after a lost reply gets the same answer.
const CLAIM = `${IF_OPEN}
if ARGV[2] == "${WITHDRAWN}" or redis.call("HGET", KEYS[1], "stoppedBy") == "" then
  redis.call("HSETNX", KEYS[1], ARGV[1], ARGV[2])
end
return redis.call("HGET", KEYS[1], ARGV[1])`;

export class CampaignGone extends Error {}

/** One campaign's keys in the store. */
export class Channel {
  readonly #redis: Redis;
  readonly #reader: () => Redis;
  readonly #keys: [record: string, reports: string, evidence: string];

  constructor(campaignId: string, redis: Redis, reader: () => Redis) {
    const key = `seatrial:campaign:${campaignId}`;
    this.#keys = [key, `${key}:reports`, `${key}:evidence`];
    this.#redis = redis;
    this.#reader = reader;
  }

  /** The coordinator's sign of life. Gives the epoch, which changes whenever the store may have forgotten something. */
  touch(stoppedBy = ""): Promise<string> {
    return this.#epochFrom(this.#run(TOUCH, newId(), stoppedBy));
  }

  epoch(): Promise<string> {
    return this.#epochFrom(this.#redis.hget(this.#keys[0], "epoch"));
  }

  /** What a worker needs to know of the coordinator. `beat` is `null` if the store does not know the campaign. */
  async status(): Promise<{ beat: string | null; stoppedBy: string | undefined }> {
    const [beat = null, stoppedBy] = await this.#redis.hmget(this.#keys[0], "beat", "stoppedBy");
    return { beat, stoppedBy: stoppedBy || undefined };
  }

  /** Of `claim` and `withdraw`, only the first to be called for a ticket gives true. */
  async claim(ticket: Ticket): Promise<boolean> {
    const claim = JSON.stringify(ticket);
    return (await this.#run(CLAIM, `claim:${ticket.id}`, claim)) === claim;
  }

  async withdraw(ticket: Ticket): Promise<boolean> {
    return (await this.#run(CLAIM, `claim:${ticket.id}`, WITHDRAWN)) === WITHDRAWN;
  }

  /** The tickets that a worker has claimed and whose results the coordinator does not have yet. */
  async claimsOf(workerId: string): Promise<Ticket[]> {
    const tickets = (await this.#redis.hvals(this.#keys[0])).flatMap((value) => decode(ticketSchema, value) ?? []);
    return tickets.filter((ticket) => ticket.workerId === workerId);
  }

  async dropClaim(ticketId: string): Promise<void> {
    await this.#redis.hdel(this.#keys[0], `claim:${ticketId}`);
  }

  async post(report: Report): Promise<void> {
    if (!(await this.#run(POST, JSON.stringify(report)))) throw new CampaignGone();
  }

  /** Waits a moment for reports. They stay in the store until `take` has returned. */
  async read(take: (reports: Report[]) => Promise<void>): Promise<void> {
    const streams = await this.#reader().xread("COUNT", 100, "BLOCK", 1000, "STREAMS", this.#keys[1], "0");
    const entries = streams?.[0]?.[1] ?? [];
    if (entries.length === 0) return;
    await take(reportsIn(entries));
    await this.#redis.xdel(this.#keys[1], ...entries.map(([id]) => id));
  }

  /** The reports that are waiting. They stay in the store. */
  async peek(): Promise<Report[]> {
    return reportsIn(await this.#redis.xrange(this.#keys[1], "-", "+"));
  }

  async putChunk(name: string, bytes: Buffer): Promise<void> {
    if (!(await this.#run(PUT, name, bytes))) throw new CampaignGone();
  }

  getChunk(name: string): Promise<Buffer | null> {
    return this.#redis.hgetBuffer(this.#keys[2], name);
  }

  async dropChunks(names: string[]): Promise<void> {
    if (names.length > 0) await this.#redis.hdel(this.#keys[2], ...names);
  }

  async remove(): Promise<void> {
    await this.#redis.del(...this.#keys);
  }

  async #epochFrom(reading: Promise<unknown>): Promise<string> {
    const [token, info] = await Promise.all([reading, this.#redis.info("server")]);
    return `${token}/${/^run_id:(\w+)/m.exec(info)?.[1]}`;
  }

  #run(script: string, ...args: (string | Buffer)[]): Promise<unknown> {
    return this.#redis.eval(script, this.#keys.length, ...this.#keys, ...args);
  }
}

function reportsIn(entries: [id: string, fields: string[]][]): Report[] {
  return entries.flatMap(([, [, text]]) => decode(reportSchema, text) ?? []);
}
