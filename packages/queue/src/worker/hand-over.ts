import { existsSync } from "node:fs";
import { attemptFolder } from "@seatrial/core/campaign";
import { CampaignGone } from "../store/channel.ts";
import type { Store } from "../store/store.ts";
import { deliverAttempt, deliverRuns } from "./deliver.ts";
import type { Estate } from "./machine.ts";

const BEAT_MS = 1000;
const LEASE_MS = 15_000;
const STORE_GRACE_MS = 60_000;

/**
 * Finishes a dead worker's work: its fixtures are torn down, and only then are its attempts reported, which is what
 * frees their locks. Meanwhile it beats in that worker's name, so that coordinators keep waiting.
 */
export async function handOver(store: Store, estate: Estate, notice: (text: string) => void): Promise<void> {
  const { workerId } = estate;
  const beat = (): void => {
    if (store.isConnected)
      store.roster.beat(workerId, { state: "closing", leaseMs: LEASE_MS, busy: {} }).catch(() => {});
  };
  const beating = setInterval(beat, BEAT_MS);
  try {
    beat();
    await estate.reap();
    const isHandedIn = await store.tries(STORE_GRACE_MS, async () => {
      for (const [campaignId, parts] of Map.groupBy(estate.parts(), (part) => part.campaignId)) {
        const folders = parts.map(({ folder }) => folder);
        await handIn(store, { workerId, campaignId, folders }, notice).catch(unlessGone);
      }
      clearInterval(beating);
      await store.forget(workerId);
    });
    if (!isHandedIn) return;
    estate.remove();
    notice(`The worker ${workerId} died on this machine. Its cells are cleaned up and reported.`);
  } finally {
    clearInterval(beating);
    estate.release();
  }
}

async function handIn(
  store: Store,
  { workerId, campaignId, folders }: { workerId: string; campaignId: string; folders: string[] },
  notice: (text: string) => void,
): Promise<void> {
  const channel = store.channel(campaignId);
  for (const { id: ticketId, cellId, attempt } of await channel.claimsOf(workerId)) {
    const folder = folders.map((campaign) => attemptFolder(campaign, cellId, attempt)).find(existsSync);
    if (folder !== undefined) await deliverAttempt(channel, { ticketId, folder }, notice);
  }
  await deliverRuns(channel, { workerId, folders, isFinal: true });
}

function unlessGone(error: unknown): void {
  if (!(error instanceof CampaignGone)) throw error;
}
