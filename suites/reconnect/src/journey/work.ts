import { hash, randomBytes } from "node:crypto";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Cell, waitFor } from "@seatrial/core/catalog";
import { type CodedVerdict, checkReceipts, checkSentinel, type Ledger, type LedgerEntry } from "@seatrial/oracle";
import { shellQuote } from "@seatrial/process";
import type { ReconnectDriver, Site } from "./driver.ts";
import { type Observer, observerOf, workFolderOf } from "./site.ts";

/** A server's receipts travel apart from its replies, and may come a little after them. */
const RECEIPT_TIMEOUT_MS = 5000;
/** How long a second receipt or a second effect is given to show. */
const QUIET_MS = 200;

const nonce = (): string => randomBytes(8).toString("hex");

/** The operations of one attempt, in rounds, with all that it takes to account for them afterwards. */
export class Work {
  readonly #cell: Cell<unknown>;
  readonly #driver: ReconnectDriver;
  readonly #observer: Observer;
  readonly #workFolder: string;
  readonly #sentinel: { file: string; content: string };
  readonly #files = new Map<string, string>();
  readonly #commandNonces: string[] = [];
  readonly #rounds: { operations: number; ledger: Ledger }[] = [];

  constructor(cell: Cell<unknown>, driver: ReconnectDriver, site: Site) {
    this.#cell = cell;
    this.#driver = driver;
    this.#observer = observerOf(site, driver);
    this.#workFolder = workFolderOf(site.folder);
    this.#sentinel = { file: path.posix.join(site.folder, "sentinel.txt"), content: `sentinel ${nonce()}` };
    cell.record({ details: { effectsReadFrom: site.isLocal ? "disk" : "server" } });
  }

  async plantSentinel(): Promise<void> {
    await this.#observer.plant(this.#sentinel.file, this.#sentinel.content);
  }

  /** A command, a write, and a read of every file so far. */
  async round(): Promise<void> {
    const ranCommand = await this.#command();
    await this.#write();
    for (const [file, content] of this.#files) await this.#read(file, content);
    await this.#keepLedger(Number(ranCommand) + 1 + this.#files.size);
  }

  async checkReceipts(): Promise<void> {
    await sleep(QUIET_MS);
    const receipts = this.#rounds.reduce((sum, { ledger }) => sum + ledger.receipts.length, 0);
    this.#cell.record({
      details: {
        witnessedCommands: this.#commandNonces.length,
        serverReceipts: this.#rounds.length > 0 ? receipts : null,
      },
    });
    if (this.#commandNonces.length > 0) await this.#checkWitness();
    for (const [file, content] of this.#files) await this.#checkBytes(file, content);
    for (const { operations, ledger } of this.#rounds) {
      this.#hold(checkReceipts(ledger));
      const subject = `the server has ${ledger.tasks.length} tasks for ${operations} operations`;
      if (ledger.tasks.length > operations) this.#cell.fail("operation_repeated", { subject });
      if (ledger.tasks.length < operations) this.#cell.fail("operation_lost", { subject });
    }
  }

  async checkSentinel(): Promise<void> {
    this.#hold(checkSentinel(await this.#observer.look(this.#sentinel.file), this.#sentinel.content));
  }

  get #witnessFile(): string {
    return path.posix.join(this.#workFolder, "witness.txt");
  }

  async #command(): Promise<boolean> {
    if (this.#driver.exec === undefined) return false;
    const [mark, salt] = [nonce(), nonce()];
    this.#commandNonces.push(mark);
    // The output is not in the command's text, so an echo of the request cannot pass for it.
    const command = `echo ${mark} >> ${shellQuote(this.#witnessFile)} && printf %s-%s ${salt} ${mark}`;
    const { stdout, stderr = "", exitCode = 0 } = await this.#driver.exec(command);
    const wrong = { "exit code": exitCode !== 0, stderr: stderr !== "", stdout: stdout !== `${salt}-${mark}` };
    const [subject] = Object.entries(wrong).find(([, isWrong]) => isWrong) ?? [];
    if (subject !== undefined) this.#cell.fail("command_result_wrong", { subject, cause: stderr || stdout });
    return true;
  }

  async #write(): Promise<void> {
    const name = `round-${this.#files.size + 1}.txt`;
    const file = path.posix.join(this.#workFolder, name);
    // Many lines, and more bytes than characters.
    const content = Array.from({ length: 100 }, () => `${nonce()} é✓`).join("\n");
    const bytes = Buffer.byteLength(content);
    const { size = bytes } = await this.#driver.write(file, content);
    if (size !== bytes) this.#cell.fail("write_size_wrong");
    await this.#checkBytes(file, content);
    this.#files.set(file, content);
    this.#cell.record({ effects: [{ name, size, sha256: hash("sha256", content) }] });
  }

  async #read(file: string, expected: string): Promise<void> {
    const bytes = Buffer.byteLength(expected);
    const { content, size = bytes, truncated } = await this.#driver.read(file);
    if (content !== expected || size !== bytes || truncated) {
      this.#cell.fail("read_wrong", { subject: path.posix.basename(file) });
    }
  }

  async #checkBytes(file: string, expected: string): Promise<void> {
    const found = await this.#observer.look(file);
    const subject = path.posix.basename(file);
    if (found === undefined) return this.#cell.fail("operation_lost", { subject: `${subject} is not there` });
    if (!Buffer.from(found).equals(Buffer.from(expected))) this.#cell.fail("file_bytes_wrong");
  }

  async #checkWitness(): Promise<void> {
    const lines = Buffer.from((await this.#observer.look(this.#witnessFile)) ?? "")
      .toString()
      .split("\n");
    const entries = (ids: string[]): LedgerEntry[] => ids.map((id) => ({ id, generation: 0 }));
    const receipts = entries(lines.filter((line) => line !== ""));
    this.#hold(checkReceipts({ generation: 0, tasks: entries(this.#commandNonces), receipts }));
  }

  async #keepLedger(operations: number): Promise<void> {
    const ledger = (): Ledger | undefined => this.#driver.ledger?.();
    if (ledger() === undefined) return;
    const bound = { timeoutMs: RECEIPT_TIMEOUT_MS, signal: this.#cell.signal };
    // What is still missing then is for the verdict to name.
    await waitFor(bound, () => (ledger()?.receipts.length ?? 0) >= operations).catch(() => {});
    await sleep(QUIET_MS);
    this.#rounds.push({ operations, ledger: structuredClone(ledger() as Ledger) });
  }

  #hold({ codes: [code], problems }: CodedVerdict): void {
    if (code !== undefined) this.#cell.fail(code, { subject: problems[0] });
  }
}
