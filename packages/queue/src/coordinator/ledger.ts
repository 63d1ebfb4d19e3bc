import { existsSync, rmSync } from "node:fs";
import { attemptFolder, dispatchFile } from "@seatrial/core/campaign";
import { type Journal, openJournal, readJournal } from "@seatrial/core/fixtures";
import { z } from "zod";
import { ticketSchema } from "../messages.ts";

const workerId = ticketSchema.shape.workerId;
const entrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sent"), ticket: ticketSchema, epoch: z.string() }),
  z.object({ type: z.literal("withdrawn"), ticketId: z.string() }),
  z.object({ type: z.literal("engaged"), workerId }),
  z.object({ type: z.literal("parted"), workerId }),
  z.object({ type: z.literal("died"), workerId }),
]);

type Entry = z.infer<typeof entrySchema>;
export type Sent = Extract<Entry, { type: "sent" }>;

/** What has been sent to which worker. It is on the coordinator's disk, so that it outlives the store's memory too. */
export class Ledger {
  /** Every worker that has been sent a cell. */
  readonly addressed = new Set<string>();
  /** Those that have begun one, and have not said since that they hold nothing. */
  readonly engaged = new Set<string>();
  /** Those whose heir has handed in all that it found. It says so only once. */
  readonly dead = new Set<string>();
  readonly #campaignFolder: string;
  readonly #sent = new Map<string, Sent>();
  readonly #journal: Journal<Entry>;

  constructor(campaignFolder: string) {
    this.#campaignFolder = campaignFolder;
    for (const stored of readJournal(dispatchFile(campaignFolder))) {
      const entry = entrySchema.safeParse(stored).data;
      if (entry) this.#apply(entry);
    }
    this.#journal = openJournal(dispatchFile(campaignFolder));
  }

  /** With `sync`, the entry also survives a power cut. */
  record(entry: Entry, sync = false): void {
    this.#journal.append(entry, { sync });
    this.#apply(entry);
  }

  /** The tickets whose attempts are not in the campaign's folder yet. */
  outstanding(): Sent[] {
    const isHere = ({ ticket }: Sent): boolean =>
      existsSync(attemptFolder(this.#campaignFolder, ticket.cellId, ticket.attempt));
    return [...this.#sent.values()].filter((sent) => !isHere(sent));
  }

  close({ keep }: { keep: boolean }): void {
    this.#journal.close();
    if (!keep) rmSync(dispatchFile(this.#campaignFolder), { force: true });
  }

  #apply(entry: Entry): void {
    if (entry.type === "sent") {
      this.#sent.set(entry.ticket.id, entry);
      this.addressed.add(entry.ticket.workerId);
    } else if (entry.type === "withdrawn") this.#sent.delete(entry.ticketId);
    else if (entry.type === "engaged") this.engaged.add(entry.workerId);
    else if (entry.type === "died") this.dead.add(entry.workerId);
    else this.engaged.delete(entry.workerId);
  }
}
