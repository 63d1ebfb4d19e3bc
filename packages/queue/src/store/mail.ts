import { Queue, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { type Order, orderSchema } from "../messages.ts";

const PREFIX = "seatrial:orders";

/**
 * One BullMQ queue for each worker process. A job is done as soon as its order is handed over, and is never retried,
 * so nothing that BullMQ does about stalled jobs can reach a cell.
 */
export class Mail {
  readonly #connection: Redis;
  readonly #queues = new Map<string, Queue>();

  constructor(connection: Redis) {
    this.#connection = connection;
  }

  async send(workerId: string, order: Order): Promise<void> {
    await this.#queueOf(workerId).add(order.type, order, { attempts: 1, removeOnComplete: true, removeOnFail: true });
  }

  /** Gives a function that stops receiving. */
  receive(workerId: string, take: (order: Order) => void): () => Promise<void> {
    const worker = new Worker(
      workerId,
      async ({ data }) => {
        const order = orderSchema.safeParse(data).data;
        if (order) take(order);
      },
      { connection: this.#connection, prefix: PREFIX, maxStalledCount: 0, runRetryDelay: 500 },
    ).on("error", () => {});
    return () => worker.close();
  }

  async discard(workerId: string): Promise<void> {
    const queue = this.#queueOf(workerId);
    this.#queues.delete(workerId);
    await queue.obliterate({ force: true });
    await queue.close();
  }

  #queueOf(workerId: string): Queue {
    const options = { connection: this.#connection, prefix: PREFIX, streams: { events: { maxLen: 10 } } };
    return this.#queues.getOrInsertComputed(workerId, () => new Queue(workerId, options).on("error", () => {}));
  }
}
