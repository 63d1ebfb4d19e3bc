const ERASE_DOWN = "\r\x1b[J";
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];

/**
 * Rows that are redrawn below the output. The cursor rests on an empty line above them, so erasing them needs no count
 * of lines, which Enter or a resize would make wrong.
 */
export class Footer {
  readonly #stream: NodeJS.WriteStream;
  #isShown = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  /** Keeps the last rows if the terminal is too low for all, and cuts off those that are too long. */
  draw(rows: string[]): void {
    const shown = rows
      .slice(-Math.max(1, (this.#stream.rows || 24) - 1))
      .map((row) => `\n${row.replaceAll("\n", " ")}`);
    this.#stream.write(`${ERASE_DOWN}${WRAP_OFF}${shown.join("")}${WRAP_ON}\x1b[${shown.length}F`);
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) this.#stream.write(ERASE_DOWN);
    this.#isShown = false;
  }
}
