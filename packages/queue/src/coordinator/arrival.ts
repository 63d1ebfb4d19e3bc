import { renameSync, rmSync } from "node:fs";
import type { AttemptResult, Plan, PlannedSuite } from "@seatrial/core";
import { attemptFolder, resultSchema } from "@seatrial/core/campaign";
import { decode, type Parcel, type Ticket } from "../messages.ts";
import { type Chunks, unpack } from "../parcel.ts";
import type { Run } from "./run.ts";

/** Puts a parcel into the campaign's folder if it is whole and is the attempt that was asked for. Else nothing stays. */
export async function receive(
  { ticket, parcel }: { ticket: Ticket; parcel: Parcel },
  chunks: Chunks,
  { plan, campaignFolder, verify }: Pick<Run, "plan" | "campaignFolder" | "verify">,
  /** Moves the checked folder elsewhere than to the ticket's place. */
  place?: (result: AttemptResult, folder: string) => void,
): Promise<AttemptResult | undefined> {
  const folder = attemptFolder(campaignFolder, ticket.cellId, ticket.attempt);
  const partial = `${folder}.partial`;
  const removePartial = (): void => rmSync(partial, { recursive: true, force: true });
  removePartial();
  const text = (await unpack(parcel, chunks, partial)) ? verify(partial) : undefined;
  const result = decode(resultSchema, text);
  const suite = suiteOfTicket(plan, ticket);
  const isAsOrdered =
    result?.campaignId === plan.campaignId &&
    result.cellId === ticket.cellId &&
    result.attempt === ticket.attempt &&
    result.rehearsal === plan.rehearsal &&
    result.suiteId === suite?.id &&
    result.definitionHash === suite.definitionHash;
  if (isAsOrdered && place) place(result, partial);
  else if (isAsOrdered) renameSync(partial, folder);
  removePartial();
  return isAsOrdered ? result : undefined;
}

export function suiteOfTicket({ suites }: Plan, { cellId }: Ticket): PlannedSuite | undefined {
  return suites.find(({ id }) => id === cellId.split("/", 1)[0]);
}
