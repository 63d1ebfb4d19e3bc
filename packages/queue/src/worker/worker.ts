import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Offer, Order } from "../messages.ts";
import { CampaignGone } from "../store/channel.ts";
import { codeOf, type Store } from "../store/store.ts";
import { Engagement, type Workplace } from "./engagement.ts";
import { handOver } from "./hand-over.ts";
import { Lease } from "./lease.ts";
import type { Machine } from "./machine.ts";

const MAX_BEAT_MS = 1000;
const STORE_GRACE_MS = 5000;

export interface WorkerOptions {
  workerId: string;
  offer: Offer;
  machine: Machine;
  leaseMs: number;
  /** Interrupts the running cells and ends the worker. Its reason is the name of what stopped it. */
  signal: AbortSignal;
  /** Called once coordinators can see the worker. */
  onReady(): void;
}

/** Serves cells until the signal aborts. Gives false if something in its folder has still to be handed in. */
export function serveQueue(store: Store, options: WorkerOptions): Promise<boolean> {
  return new QueueWorker(store, options).serve();
}

class QueueWorker {
  readonly #store: Store;
  readonly #options: WorkerOptions;
  readonly #workplace: Workplace;
  readonly #engagements = new Map<string, Engagement>();
  readonly #handOvers = new Set<Promise<void>>();
  #isOver = false;

  constructor(store: Store, options: WorkerOptions) {
    this.#store = store;
    this.#options = options;
    const hasFreeSlot = (): boolean =>
      Object.values(this.#busy()).reduce((sum, count) => sum + count, 0) < options.offer.slots;
    this.#workplace = { ...options, lease: new Lease(options.machine.folder, options.leaseMs), hasFreeSlot };
    setMaxListeners(0, options.signal);
  }

  async serve(): Promise<boolean> {
    const { workerId, signal, onReady } = this.#options;
    const store = this.#store;
    const stopReceiving = store.mail.receive(workerId, (order) => this.#take(order));
    void this.#keepBeating(onReady);
    if (!signal.aborted) await once(signal, "abort");

    const engagements = [...this.#engagements.values()];
    await Promise.all(engagements.map((engagement) => engagement.close(String(signal.reason))));
    let isHandedIn = engagements.length === 0;
    await store.tries(STORE_GRACE_MS, async () => {
      await stopReceiving();
      const parting = engagements.map((engagement) =>
        engagement.part().catch((error) => error instanceof CampaignGone),
      );
      isHandedIn = (await Promise.all(parting)).every(Boolean);
      await Promise.all(this.#handOvers);
      this.#isOver = true;
      await store.forget(workerId);
    });
    this.#isOver = true;
    return isHandedIn;
  }

  #take(order: Order): void {
    const { campaignId } = order;
    if (order.type === "review") {
      this.#engagements
        .get(campaignId)
        ?.review()
        .catch(() => {});
      return;
    }
    const engagement = this.#engagements.getOrInsertComputed(
      campaignId,
      () => new Engagement(this.#workplace, this.#store.channel(campaignId)),
    );
    if (order.type === "attempt") engagement.take(order);
    else void this.#leave(campaignId, engagement);
  }

  /** The coordinator has every result by now, so the tickets can be forgotten. */
  async #leave(campaignId: string, engagement: Engagement): Promise<void> {
    await engagement.close();
    try {
      await engagement.part();
    } catch {
      // It asks again, and must then still hear of a fixture that was not removed.
      return;
    }
    if (!engagement.isIdle) return;
    engagement.removeFolders();
    this.#engagements.delete(campaignId);
  }

  async #keepBeating(onReady: () => void): Promise<void> {
    const { machine, leaseMs } = this.#options;
    let hasBeaten = false;
    let isFailing = false;
    const complain = (why: string): void => {
      if (!isFailing) machine.notice(`The queue ${why}. Running cells stop if that lasts ${leaseMs / 1000} s.`);
      isFailing = true;
    };
    while (!this.#isOver) {
      const late = setTimeout(() => complain("does not answer"), leaseMs / 3);
      try {
        await this.#beat();
        if (!hasBeaten) onReady();
        if (isFailing) machine.notice("The queue answers again.");
        [hasBeaten, isFailing] = [true, false];
        await Promise.all([...this.#engagements.values()].map((engagement) => engagement.review()));
        this.#settleEstates();
      } catch (error) {
        if (!this.#isOver) complain(`cannot be used (${codeOf(error)})`);
      }
      clearTimeout(late);
      await sleep(Math.min(MAX_BEAT_MS, leaseMs / 6));
    }
  }

  #beat(): Promise<void> {
    const { workerId, offer, leaseMs, signal } = this.#options;
    const beat = { state: signal.aborted ? "closing" : "serving", leaseMs, busy: this.#busy() } as const;
    return this.#workplace.lease.renew(() => this.#store.roster.beat(workerId, beat, offer));
  }

  #settleEstates(): void {
    const { machine, signal } = this.#options;
    for (const estate of signal.aborted ? [] : machine.estates()) {
      const handing = handOver(this.#store, estate, machine.notice)
        .catch(() => {})
        .finally(() => this.#handOvers.delete(handing));
      this.#handOvers.add(handing);
    }
  }

  #busy(): Record<string, number> {
    return Object.fromEntries([...this.#engagements].flatMap(([id, { busy }]) => (busy > 0 ? [[id, busy]] : [])));
  }
}
