import { readRuns } from "@seatrial/core/campaign";
import type { Parcel } from "../messages.ts";
import { pack } from "../parcel.ts";
import { CampaignGone, type Channel } from "../store/channel.ts";
import { codeOf } from "../store/store.ts";

/** If the folder cannot be read or the store has no room, the coordinator is told that no evidence will come. */
export async function deliverAttempt(
  channel: Channel,
  { ticketId, folder }: { ticketId: string; folder: string },
  notice: (text: string) => void,
): Promise<void> {
  let parcel: Parcel | undefined;
  try {
    parcel = await pack(folder, channel);
  } catch (error) {
    if (error instanceof CampaignGone) throw error;
    notice(`The evidence of the attempt with the tag ${ticketId} could not be put in the queue (${codeOf(error)}).`);
  }
  await channel.post({ type: "finished", ticketId, parcel });
}

export async function deliverRuns(
  channel: Channel,
  { folders, ...parting }: { workerId: string; folders: string[]; isFinal: boolean },
): Promise<void> {
  await channel.post({ type: "parted", ...parting, runs: folders.flatMap(readRuns) });
}
