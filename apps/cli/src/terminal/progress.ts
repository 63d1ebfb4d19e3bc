import type { AttemptResult } from "@seatrial/core";
import type { RunEvent } from "@seatrial/runner";
import { Footer } from "./footer.ts";
import { type Span, type Style, Terminal } from "./terminal.ts";
import { duration, indent } from "./words.ts";

const REDRAW_MS = 100;
const MAX_LIVE_ROWS = 12;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

export function markOf({ outcome }: Pick<AttemptResult, "outcome">): [Style, string] {
  if (outcome === "passed") return ["green", "✓ passed     "];
  if (outcome === "failed") return ["red", "✗ failed     "];
  return outcome === "interrupted" ? ["yellow", "■ interrupted"] : ["yellow", "○ blocked    "];
}

/** A line for each finished cell. On a terminal, the running cells are drawn below those. */
export class Progress {
  readonly #terminal: Terminal;
  readonly #errors: Terminal;
  readonly #showErrors: boolean;
  readonly #running = new Map<string, { since: number; step: string }>();
  #footer: Footer | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isMidLine = false;
  #total = 0;
  #finished = 0;
  /** Whether `--show-errors` would have had something to show. */
  hasHiddenMessages = false;
  /** The cells for which it did show something. */
  readonly explainedCells = new Set<string>();

  constructor(terminal: Terminal, showErrors = false) {
    this.#terminal = terminal;
    this.#errors = new Terminal(process.stderr, terminal.redactor);
    this.#showErrors = showErrors;
  }

  start(total: number): void {
    this.#total = total;
    const { stream } = this.#terminal;
    if (!stream.isTTY || process.env.TERM === "dumb") return;
    this.#footer = new Footer(stream);
    this.#timer = setInterval(() => this.#draw(), REDRAW_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#makeRoom();
    this.#footer = undefined;
  }

  say(...spans: Span[]): void {
    this.#makeRoom();
    this.#terminal.line(...spans);
  }

  follow(event: RunEvent): void {
    if (event.type === "cell_started") this.#running.set(event.cellId, { since: performance.now(), step: "" });
    else if (event.type === "checkpoint") this.#setStep(event.cellId, event.name);
    else if (event.type === "teardown") this.#setStep(event.cellId, `removing ${event.fixture}`);
    else if (event.type === "cell_finished") this.#finish(event.result, event.messages);
    else if (event.type === "output")
      this.#passOn(event.stream === "stdout" ? this.#terminal : this.#errors, event.text);
    else if (event.type === "notice") this.say(["yellow", event.text]);
    else if (event.instruction !== undefined) {
      this.#setStep(event.cellId, "waiting for you to sign in");
      this.say([["bold", "cyan"], `→ ${event.cellId} is waiting for you. ${event.instruction}`]);
    }
  }

  #finish(result: AttemptResult, messages: string[]): void {
    this.#running.delete(result.cellId);
    const position = `${String(++this.#finished).padStart(String(this.#total).length)}/${this.#total}`;
    const code = result.code === undefined ? "" : `  ${result.code}`;
    this.say(["dim", this.#total === 0 ? "" : `${position} `], markOf(result), ` ${result.cellId}${code}`, [
      "dim",
      `  ${duration(result.durationMs)}`,
    ]);
    if (!this.#showErrors) this.hasHiddenMessages ||= messages.length > 0;
    else for (const message of messages) this.say(indent(message, 6));
    if (this.#showErrors && messages.length > 0) this.explainedCells.add(result.cellId);
  }

  #setStep(cellId: string | undefined, step: string): void {
    const cell = this.#running.get(cellId ?? "");
    if (cell !== undefined) cell.step = step;
  }

  #passOn(terminal: Terminal, text: string): void {
    this.#footer?.clear();
    terminal.stream.write(terminal.format(text));
    this.#isMidLine = !text.endsWith("\n");
  }

  #makeRoom(): void {
    this.#footer?.clear();
    if (this.#isMidLine) this.#terminal.stream.write("\n");
    this.#isMidLine = false;
  }

  #draw(): void {
    if (this.#isMidLine) return;
    const now = performance.now();
    const spinner = SPINNER[Math.floor(now / REDRAW_MS) % SPINNER.length] ?? "";
    const rows = [...this.#running]
      .slice(0, MAX_LIVE_ROWS)
      .map(([id, { since, step }]) =>
        this.#terminal.format(["cyan", `${spinner} `], `${id}  ${step}`, ["dim", `  ${duration(now - since)}`]),
      );
    const tally = `${this.#finished} of ${this.#total} finished, ${this.#running.size} running`;
    this.#footer?.draw([...rows, this.#terminal.format(["dim", tally])]);
  }
}
