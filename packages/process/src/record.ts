import { constants, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { appendFile, mkdir, open, writeFile } from "node:fs/promises";
import path from "node:path";
import { errorCode, ProcessError, tolerate } from "./errors.ts";
import { parseFields } from "./json.ts";
import { isMarker, newMarker } from "./marker.ts";
import { isProof, ownEntry, type Proof, proofFrom } from "./proof.ts";
import { processTable } from "./table/current.ts";

const SUFFIX = ".process";
// Without O_CREAT: a record that somebody has closed must stay closed.
const APPEND_ONLY = constants.O_WRONLY | constants.O_APPEND;

/** Written before anything is started. */
export interface Intent {
  name: string;
  /** The name of a variable that is set to 1 in the process and inherited by its descendants. */
  marker: string;
  launcher: Proof;
  launcherSession: number;
}

/** A process that is ours, and the system's fork count when its pid was last known to be its own. */
export interface Sighting {
  proof: Proof;
  forkCount: number;
}

/** A state file of JSON lines: the intent, then sightings. It is only appended to, so several processes can share it. */
export class ProcessRecord {
  readonly file: string;
  intent: Intent | undefined;
  /** The session of the tmux server, which is asked to end last, as the others' terminal goes with it. */
  hostSession: number | undefined;
  readonly #sightings = new Map<string, Sighting>();

  constructor(file: string) {
    this.file = file;
  }

  static async create(stateDir: string, name: string): Promise<ProcessRecord & { intent: Intent }> {
    const self = ownEntry();
    const intent = { name, marker: newMarker(), launcher: proofFrom(self), launcherSession: self.session };
    const record = new ProcessRecord(path.resolve(stateDir, crypto.randomUUID().slice(0, 13) + SUFFIX));
    try {
      await mkdir(stateDir, { recursive: true, mode: 0o700 });
      await writeFile(record.file, JSON.stringify(intent), { flag: "wx", mode: 0o600, flush: true });
      const folder = await open(stateDir);
      await folder.sync().finally(() => folder.close());
    } catch (error) {
      throw unwritable(stateDir, error);
    }
    return Object.assign(record, { intent });
  }

  static allIn(stateDir: string): ProcessRecord[] {
    const names = tolerate(["ENOENT"], () => readdirSync(stateDir)) ?? [];
    return names.filter((name) => name.endsWith(SUFFIX)).map((name) => new ProcessRecord(path.join(stateDir, name)));
  }

  /** For tmux's socket, and the pipe that carries its pane's output. */
  get companions(): { socket: string; output: string } {
    const stem = this.file.slice(0, -SUFFIX.length);
    return { socket: `${stem}.tmux`, output: `${stem}.output` };
  }

  get sightings(): Sighting[] {
    return [...this.#sightings.values()];
  }

  /** A record decides who is signalled, so nobody else may have been able to write it. */
  isTrusted(): boolean {
    const stats = lstatSync(this.file, { throwIfNoEntry: false });
    return !stats || (stats.isFile() && stats.uid === process.getuid?.() && (stats.mode & 0o022) === 0);
  }

  /** Takes in what has been written so far, by any process. */
  load(): void {
    const text = tolerate(["ENOENT", "ENOTDIR"], () => readFileSync(this.file, "utf8")) ?? "";
    for (const line of text.split("\n")) {
      const { proof, forkCount, hostSession, name, marker, launcher, launcherSession } = parseFields(line);
      if (typeof hostSession === "number") this.hostSession = hostSession;
      if (isProof(proof)) this.#remember({ proof, forkCount: Number(forkCount) || 0 });
      if (isProof(launcher) && typeof marker === "string" && isMarker(marker)) {
        this.intent ??= { name: String(name), marker, launcher, launcherSession: Number(launcherSession) };
      }
    }
  }

  has(proof: Proof): boolean {
    return this.#sightings.has(keyOf(proof));
  }

  /** Even when the write fails, this object remembers the proofs and can still end them. */
  async add(proofs: readonly Proof[], { flush }: { flush: boolean }): Promise<void> {
    const forkCount = processTable().forkCount();
    const sightings = proofs.map((proof) => ({ proof, forkCount }));
    for (const sighting of sightings) this.#remember(sighting);
    await this.#append(sightings, flush);
  }

  async addHostSession(hostSession: number): Promise<void> {
    await this.#append([{ hostSession }], false);
  }

  remove(): void {
    for (const file of [...Object.values(this.companions), this.file]) rmSync(file, { force: true });
  }

  async #append(entries: readonly object[], flush: boolean): Promise<void> {
    // The line break leads, so that a torn line spoils no later one.
    const lines = entries.map((entry) => `\n${JSON.stringify(entry)}`).join("");
    await appendFile(this.file, lines, { flag: APPEND_ONLY, flush }).catch((error: unknown) => {
      throw unwritable(path.dirname(this.file), error);
    });
  }

  #remember(sighting: Sighting): void {
    const known = this.#sightings.get(keyOf(sighting.proof));
    if (!known || known.forkCount < sighting.forkCount) this.#sightings.set(keyOf(sighting.proof), sighting);
  }
}

export function keyOf({ pid, startTime }: Pick<Proof, "pid" | "startTime">): string {
  return `${pid}@${startTime}`;
}

function unwritable(stateDir: string, error: unknown): ProcessError {
  return new ProcessError(
    "state_unwritable",
    `Could not record a process in ${stateDir} (${errorCode(error)}). Check that the folder is writable, has space and is not being closed.`,
  );
}
