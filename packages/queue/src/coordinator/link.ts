import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../messages.ts";
import type { Channel } from "../store/channel.ts";
import { codeOf, type Store } from "../store/store.ts";
import { Fleet } from "./fleet.ts";
import type { Run } from "./run.ts";

const TICK_MS = 250;
const COMPLAIN_AFTER_MS = 2000;
/** After an outage, workers get this long to reconnect before anything is concluded from their silence. */
const SETTLE_MS = 3000;
const WAIT_WHEN_STOPPED_MS = 3000;

export interface Listener {
  /** The fleet is up to date. */
  onTick(): Promise<void>;
  onReports(reports: Report[]): Promise<void>;
  onBroken(): void;
}

/** A coordinator's contact with the store: it shows that it is alive, watches the workers and reads their reports. */
export class Link {
  readonly store: Store;
  readonly channel: Channel;
  readonly fleet: Fleet;
  /** Changes whenever the store may have forgotten something. */
  epoch = "";
  /** Advances only while the store answers, so that neither an outage nor Ctrl-Z uses up a wait. */
  nowMs = 0;
  isBroken = false;
  readonly #run: Run;
  #listener: Listener | undefined;
  #watch: NodeJS.Timeout | undefined;
  #unansweredMs = 0;
  #settledAtMs = 0;
  #canRead = true;
  #lastFailure = "no answer";

  constructor(store: Store, run: Run) {
    this.store = store;
    this.channel = store.channel(run.plan.campaignId);
    this.fleet = new Fleet(run.plan);
    this.#run = run;
  }

  /** Throws if the store does not take the campaign. */
  async open(): Promise<void> {
    const isOpen = await this.store.tries(WAIT_WHEN_STOPPED_MS, () =>
      this.#refresh().catch((error) => {
        this.#lastFailure = codeOf(error);
        throw error;
      }),
    );
    if (isOpen) return;
    throw new Error(
      `The queue does not take the campaign (${this.#lastFailure}). Check its free memory and this user's rights.`,
    );
  }

  listen(listener: Listener): void {
    this.#listener = listener;
    this.#watch = setInterval(() => this.#countUnanswered(), TICK_MS);
    void this.#repeat(async () => {
      await sleep(TICK_MS);
      await this.#tick();
    });
    void this.#repeat(async () => {
      const reading = this.channel.read(async (reports) => {
        if (this.#listener === undefined) throw new Error("These reports stay in the store, for a later coordinator.");
        await this.#listener.onReports(reports);
      });
      this.#canRead = await reading.then(
        () => true,
        () => false,
      );
      await reading;
    });
  }

  stop(): void {
    clearInterval(this.#watch);
    this.#listener = undefined;
  }

  /** Gives the store up. What is on the workers stays in the ledger, for `--resume`. */
  break(why: string): void {
    const listener = this.#listener;
    if (listener === undefined) return;
    this.isBroken = true;
    this.stop();
    this.notice(why);
    listener.onBroken();
  }

  async touch(): Promise<string> {
    const { aborted, reason } = this.#run.signal;
    const epoch = await this.channel.touch(aborted ? String(reason) : "");
    if (this.epoch !== "" && epoch !== this.epoch) this.#settledAtMs = this.nowMs + SETTLE_MS;
    this.epoch = epoch;
    return epoch;
  }

  notice(text: string): void {
    this.#run.emit({ type: "notice", text });
  }

  async #refresh(): Promise<void> {
    await Promise.all([this.touch(), this.fleet.refresh(this.store.roster)]);
  }

  async #tick(): Promise<void> {
    if (this.#listener === undefined) return;
    await this.#refresh();
    if (!this.#canRead) return;
    if (this.#unansweredMs >= COMPLAIN_AFTER_MS) {
      this.notice("The queue answers again.");
      this.#settledAtMs = this.nowMs + SETTLE_MS;
    }
    this.#unansweredMs = 0;
    this.#lastFailure = "no answer";
    this.nowMs += TICK_MS;
    if (this.nowMs >= this.#settledAtMs) await this.#listener?.onTick();
  }

  #countUnanswered(): void {
    const { waitMs, signal } = this.#run;
    const subject = `The queue at ${this.store.address.shown} cannot be used (${this.#lastFailure}).`;
    this.#unansweredMs += TICK_MS;
    if (this.#unansweredMs === COMPLAIN_AFTER_MS) this.notice(`${subject} Waiting up to ${waitMs / 1000} s for it.`);
    if (this.#unansweredMs > COMPLAIN_AFTER_MS + (signal.aborted ? WAIT_WHEN_STOPPED_MS : waitMs)) this.break(subject);
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    while (this.#listener !== undefined) {
      await step().catch(async (error) => {
        this.#lastFailure = codeOf(error);
        // Only this machine's own disk gives a system error here. The store keeps what could not be written.
        if (error?.syscall !== undefined) this.break(`Cannot write to ${this.#run.campaignFolder} (${codeOf(error)}).`);
        await sleep(TICK_MS);
      });
    }
  }
}
