import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import type { CodeCatalog, Config, Plan } from "@seatrial/core";
import { UsageError } from "@seatrial/core/catalog";
import { closeAll, type Proof } from "@seatrial/process";
import { removeFolder } from "./remove-folder.ts";
import { systemCode } from "./state-folder.ts";

export interface SuiteReference {
  id: string;
  /** A built-in name, or an absolute path. */
  source: string;
  definitionHash: string;
  /** So that what is left can be explained even when the suite is gone. */
  codes?: CodeCatalog;
  hasCampaignFixtures?: boolean;
  /** The names of the secrets that its cells require, selected or not. */
  secrets?: string[];
}

/** A suite's hook, run in place of its cells. */
export type Errand = "login" | "checkTarget";

/** The head of a run's journal: all that a later process needs to finish the run. It holds no credential. */
export interface RunDescription extends Pick<Plan, "campaignId" | "rehearsal" | "source"> {
  version: 1;
  owner: Proof;
  startedAt: string;
  campaignFolder: string;
  workFolder: string;
  /** Holds the private folders. It is made on first use. */
  scratchFolder: string;
  /** The same, for folders that are handed to an unprivileged user, who may have no way into TMPDIR. */
  handOverFolder?: string;
  config: Config;
  suites: SuiteReference[];
  errand?: Errand;
  /** Whether the campaign's folder gets a seal and reports. */
  reports: boolean;
  /** A worker's part of a campaign: its folder gets the run's record, for the coordinator. */
  served?: boolean;
  signKey?: string;
}

/** One run's folder in the state folder. Its supervisor holds `lockFile`, and its executor `executorLockFile`. */
export class RunState {
  readonly folder: string;
  readonly id: string;
  readonly lockFile: string;
  readonly executorLockFile: string;
  readonly journalFile: string;
  readonly #descriptionFile: string;
  #description: RunDescription | undefined;

  constructor(folder: string) {
    this.folder = folder;
    this.id = path.basename(folder);
    // Beside the folder, so that it can be taken before the folder exists.
    this.lockFile = `${folder}.lock`;
    this.executorLockFile = path.join(folder, "executor.lock");
    this.journalFile = path.join(folder, "journal.jsonl");
    this.#descriptionFile = path.join(folder, "run.json");
  }

  /** Absent until the plan is made. Before then, the run has created nothing. */
  get description(): RunDescription | undefined {
    try {
      this.#description ??= JSON.parse(readFileSync(this.#descriptionFile, "utf8"));
    } catch (error) {
      if (error instanceof SyntaxError) {
        throw new UsageError(
          `${this.#descriptionFile} is damaged. Remove what journal.jsonl beside it lists, then delete that folder.`,
        );
      }
      // Asking first would not do: a reaper also looks at live runs, which delete it when they end.
      if (systemCode(error) !== "ENOENT") throw error;
    }
    return this.#description;
  }

  describe(description: RunDescription): void {
    const partial = `${this.#descriptionFile}.partial`;
    writeFileSync(partial, JSON.stringify(description), { mode: 0o600, flush: true });
    renameSync(partial, this.#descriptionFile);
    this.#description = description;
  }

  /** Short, because a tmux socket goes in it. */
  processFolder(key: string): string {
    return path.join(this.folder, "p", key);
  }

  privateFolder(key: string, forAnotherUser = false): string {
    const scratch = this.description?.[forAnotherUser ? "handOverFolder" : "scratchFolder"] as string;
    if (!existsSync(scratch)) {
      mkdirSync(scratch, { mode: 0o700 });
      // Others may pass through it but not list it, so that a fixture can hand its own folder to an unprivileged user.
      chmodSync(scratch, 0o711);
    }
    const folder = path.join(scratch, key);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  /** Ends the processes of a fixture or an executor, and deletes its private folder. Throws unless all are proven gone. */
  async sweep(key: string): Promise<void> {
    const [survivor] = (await closeAll(this.processFolder(key))).survivors;
    if (survivor) throw new Error(`${survivor.name} could not be ended (${survivor.reason}): see ${survivor.file}.`);
    this.removePrivateFolder(key);
  }

  removePrivateFolder(key: string): void {
    for (const parent of [this.description?.scratchFolder, this.description?.handOverFolder]) {
      if (parent !== undefined) removeFolder(path.join(parent, key));
    }
  }

  /** Sweeps every key that `which` accepts. Gives false if something survived. */
  async sweepAll(which: (key: string) => boolean = () => true): Promise<boolean> {
    const parent = this.processFolder("");
    const keys = existsSync(parent) ? readdirSync(parent).filter(which) : [];
    const outcomes = await Promise.allSettled(keys.map((key) => this.sweep(key)));
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  /** In this order, a kill at any point leaves either a run that can be reaped or one that has nothing to reap. */
  remove(): void {
    this.removePrivateFolder("");
    rmSync(this.#descriptionFile, { force: true });
    removeFolder(this.folder);
    rmSync(this.lockFile, { force: true });
  }
}
