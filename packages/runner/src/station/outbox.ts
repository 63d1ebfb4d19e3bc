import { existsSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { runFile } from "@seatrial/core/campaign";
import { waitFor } from "@seatrial/core/catalog";
import { acquireLock, type Lock } from "@seatrial/process";
import { tryLock } from "../state/locks.ts";
import { removeFolder } from "../state/remove-folder.ts";
import { RunState } from "../state/run-state.ts";
import { stateFolder } from "../state/state-folder.ts";
import { type ReapOptions, reap } from "../supervisor/reaper.ts";

const MAX_REAP_MS = 15 * 60_000;

interface Part {
  campaignId: string;
  runId: string;
  folder: string;
}

/**
 * Holds what one worker has to hand in: a campaign folder for each of its runs. It lies beside the journals and not
 * among them, because a run's state is deleted as soon as the run is cleaned up, which may be after its worker died.
 */
export class Outbox {
  readonly workerId: string;
  readonly folder: string;
  readonly #lock: Lock;

  static create(queueId: string, workerId: string): Outbox {
    const folder = path.join(stateFolder("outboxes"), `${queueId}.${workerId}`);
    const outbox = new Outbox(workerId, folder, acquireLock(`${folder}.lock`));
    mkdirSync(folder, { mode: 0o700 });
    return outbox;
  }

  /** Takes over the outboxes of this queue whose workers are proven dead. */
  static abandoned(queueId: string): Outbox[] {
    const parent = stateFolder("outboxes");
    return readdirSync(parent, { withFileTypes: true }).flatMap((entry) => {
      if (!entry.isDirectory() || !entry.name.startsWith(`${queueId}.`)) return [];
      const folder = path.join(parent, entry.name);
      const lock = tryLock(`${folder}.lock`);
      if (lock && existsSync(folder)) return new Outbox(entry.name.slice(queueId.length + 1), folder, lock);
      lock?.release();
      return [];
    });
  }

  private constructor(workerId: string, folder: string, lock: Lock) {
    this.workerId = workerId;
    this.folder = folder;
    this.#lock = lock;
  }

  folderFor(campaignId: string, runId: string): string {
    return path.join(this.folder, `${campaignId}.${runId}`);
  }

  parts(): Part[] {
    return readdirSync(this.folder).flatMap((name) => {
      const [, campaignId, runId] = /^(.+)\.([0-9a-f]{10})$/.exec(name) ?? [];
      return campaignId && runId ? { campaignId, runId, folder: this.folderFor(campaignId, runId) } : [];
    });
  }

  /** Returns once each of a dead worker's runs is torn down, by its own executor or from its journal. */
  async reap(options: ReapOptions): Promise<void> {
    await waitFor({ timeoutMs: MAX_REAP_MS, signal: options.signal }, async () => {
      const runs = await reap(options);
      const busy = runs.filter(({ status }) => status === "busy").map(({ runId }) => runId);
      return this.parts().every((part) => !busy.includes(part.runId) && isOver(part));
    });
  }

  /** Leaves it for another process to hand in. */
  release(): void {
    this.#lock.release();
  }

  remove(): void {
    removeFolder(this.folder);
    this.release();
  }
}

function isOver({ folder, runId }: Part): boolean {
  const state = new RunState(path.join(stateFolder("runs"), runId));
  return existsSync(runFile(folder, runId)) || state.description === undefined;
}
