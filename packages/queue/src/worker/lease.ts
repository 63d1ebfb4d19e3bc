import { rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * The time until which this worker's cells may go on, kept as a file's modification time for its executors to read.
 * A lease that has lapsed is never renewed: a new one begins in a new file, so the cells of the old one stay stopped.
 */
export class Lease {
  readonly #folder: string;
  readonly #durationMs: number;
  #terms = 0;
  #untilMs = 0;

  constructor(folder: string, durationMs: number) {
    this.#folder = folder;
    this.#durationMs = durationMs;
  }

  /** `undefined` while there is no lease. */
  get file(): string | undefined {
    return Date.now() < this.#untilMs ? this.#termFile() : undefined;
  }

  /** Counted from when the store was asked, so that it ends before anyone else takes this worker for silent. */
  async renew(confirm: () => Promise<void>): Promise<void> {
    const untilMs = Date.now() + this.#durationMs;
    await confirm();
    if (this.file === undefined) {
      rmSync(this.#termFile(), { force: true });
      this.#terms++;
      writeFileSync(this.#termFile(), "", { mode: 0o600 });
    }
    this.#untilMs = untilMs;
    utimesSync(this.#termFile(), new Date(), new Date(untilMs));
  }

  #termFile(): string {
    return path.join(this.#folder, `lease-${this.#terms}`);
  }
}
