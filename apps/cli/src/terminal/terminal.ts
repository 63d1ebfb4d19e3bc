import { stripVTControlCharacters, styleText } from "node:util";
import { createRedactor, type Redactor } from "@seatrial/redaction";

export type Style = Parameters<typeof styleText>[0];

/** A line, or a piece of one, with its colour. */
export type Span = string | [Style, string];

/** Everything is printed through this, so that it is redacted, and so that no one else's text can steer the terminal. */
export class Terminal {
  readonly stream: NodeJS.WriteStream;
  readonly redactor: Redactor;

  constructor(stream: NodeJS.WriteStream = process.stdout, redactor: Redactor = createRedactor()) {
    this.stream = stream;
    this.redactor = redactor;
  }

  line(...spans: Span[]): void {
    this.stream.write(`${this.format(...spans)}\n`);
  }

  json(value: unknown): void {
    // JSON leaves the C1 controls as they are, and some terminals obey them.
    const text = JSON.stringify(this.redactor.value(value), null, 2);
    this.stream.write(
      `${text.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`,
    );
  }

  format(...spans: Span[]): string {
    const { stream } = this;
    return spans
      .map((span) =>
        typeof span === "string" ? this.#clean(span) : styleText(span[0], this.#clean(span[1]), { stream }),
      )
      .join("");
  }

  #clean(text: string): string {
    const plain = stripVTControlCharacters(text).replace(/\r\n?/g, "\n");
    return this.redactor.text(plain).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
  }
}
