import type { Cell } from "@seatrial/core/catalog";
import type { Part, ReconnectDriver } from "./driver.ts";
import { firstIdentity, reconnect, restart } from "./reach.ts";
import { Work } from "./work.ts";

const PARTS: readonly Part[] = ["control_plane", "agent"];

/** `restarts` names the driver's `services`. */
export function reconnectCheckpoints(restarts: readonly Part[]): string[] {
  const ofRestarts = PARTS.filter((part) => restarts.includes(part)).flatMap((part) => [
    `${part}_restarted`,
    `${part}_reconnected`,
    `work_after_${part}`,
  ]);
  return ["target", "sentinel_planted", "work", ...ofRestarts, "receipts", "sentinel_unchanged"];
}

export const attachedGaps: Record<string, string> = {
  "control-plane-restart": "Nothing is restarted on an attached target.",
  "agent-restart": "Nothing is restarted on an attached target.",
};

/** `open` starts the target, or prepares to attach to it. */
export async function runReconnectJourney(cell: Cell<unknown>, open: () => Promise<ReconnectDriver>): Promise<void> {
  const { driver, identity } = await cell.checkpoint("target", async () => {
    const opened = await open();
    return { driver: opened, identity: await firstIdentity(cell, opened) };
  });
  const work = await cell.checkpoint("sentinel_planted", async () => {
    const prepared = new Work(cell, driver, await driver.openSite());
    await prepared.plantSentinel();
    return prepared;
  });
  await cell.checkpoint("work", () => work.round());

  for (const part of PARTS) {
    const service = driver.services[part];
    if (service === undefined) continue;
    await cell.checkpoint(`${part}_restarted`, async () => {
      const oldPid = service.proof().pid;
      await restart(cell, service);
      cell.record({ details: { [`${part}_pids`]: [oldPid, service.proof().pid] } });
    });
    await cell.checkpoint(`${part}_reconnected`, () => reconnect(cell, driver, identity));
    await cell.checkpoint(`work_after_${part}`, () => work.round());
  }

  await cell.checkpoint("receipts", () => work.checkReceipts());
  await cell.checkpoint("sentinel_unchanged", () => work.checkSentinel());
}
