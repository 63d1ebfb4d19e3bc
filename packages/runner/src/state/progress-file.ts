import { readFileSync } from "node:fs";
import path from "node:path";
import type { Outcome } from "@seatrial/core";
import { writeJsonFile } from "@seatrial/core/campaign";
import type { RunEvent } from "../protocol.ts";

const THROTTLE_MS = 500;

interface RunningCell {
  cellId: string;
  attempt: number;
  checkpoint?: string;
  /** What a person is being asked to do. */
  signIn?: string;
}

const fileIn = (campaignFolder: string): string => path.join(campaignFolder, "progress.json");

/** Keeps `progress.json` current, for whoever watches a run from outside its terminal. */
export class ProgressFile {
  readonly #campaignFolder: string;
  readonly #total: number;
  readonly #running = new Map<string, RunningCell>();
  readonly #outcomes: Partial<Record<Outcome, number>> = {};
  #timer: NodeJS.Timeout | undefined;

  constructor(campaignFolder: string, total: number) {
    this.#campaignFolder = campaignFolder;
    this.#total = total;
    this.flush();
  }

  follow(event: RunEvent): void {
    if (event.type === "cell_started") {
      this.#running.set(event.cellId, { cellId: event.cellId, attempt: event.attempt });
    } else if (event.type === "cell_finished") {
      const { cellId, outcome } = event.result;
      this.#running.delete(cellId);
      this.#outcomes[outcome] = (this.#outcomes[outcome] ?? 0) + 1;
    } else if (event.type === "checkpoint") {
      Object.assign(this.#running.get(event.cellId) ?? {}, { checkpoint: event.name });
    } else if (event.type === "sign_in") {
      Object.assign(this.#running.get(event.cellId) ?? {}, { signIn: event.instruction });
      this.flush();
      return;
    }
    this.#timer ??= setTimeout(() => this.flush(), THROTTLE_MS).unref();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const running = [...this.#running.values()];
    write(this.#campaignFolder, { state: "running", total: this.#total, outcomes: this.#outcomes, running });
  }
}

export function markProgressEnded(campaignFolder: string): void {
  let last = {};
  try {
    last = JSON.parse(readFileSync(fileIn(campaignFolder), "utf8"));
  } catch {
    // The run died before its first write.
  }
  write(campaignFolder, { ...last, state: "ended", running: [] });
}

function write(campaignFolder: string, progress: object): void {
  const updatedAt = new Date().toISOString();
  try {
    writeJsonFile(fileIn(campaignFolder), { schema: "seatrial.progress", version: 1, ...progress, updatedAt });
  } catch {
    // Progress is a courtesy. A full disk shows in the results.
  }
}
