import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { ProcessError } from "./errors.ts";

const TAIL_BYTES = 16 * 1024;
const MAX_UNREAD_MIB = 16;
const LAST_OUTPUT_MS = 100;

/** The end of a child's output. */
export class Tail {
  #bytes = Buffer.alloc(0);
  #isCut = false;

  add(chunk: Buffer): void {
    this.#isCut ||= this.#bytes.length + chunk.length > TAIL_BYTES;
    this.#bytes = Buffer.concat([this.#bytes, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
  }

  text(): string {
    const kept = this.#bytes.toString();
    // The cut may fall inside a secret, whose second half no redactor would recognise.
    const wholeLines = this.#isCut ? kept.replace(/^[^\n]*\n?/, "") : kept;
    return stripVTControlCharacters(wholeLines)
      .replace(/\r+\n?/g, "\n")
      .replaceAll("\t", " ")
      .replace(/(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "");
  }
}

/**
 * Always drains a pipe, so that the child never blocks on it, into a stream that may be read late or never.
 * Past the limit, that stream fails rather than lose bytes silently.
 */
export function drain(pipe: Readable, tail: Tail): Readable {
  const copy = new Readable({ read() {} }).on("error", () => {});
  pipe.on("data", (chunk: Buffer) => {
    tail.add(chunk);
    if (copy.destroyed) return;
    copy.push(chunk);
    if (copy.readableLength <= MAX_UNREAD_MIB * 1024 * 1024) return;
    copy.destroy(
      new ProcessError("output_unread", `Over ${MAX_UNREAD_MIB} MiB of output went unread. Read it sooner.`),
    );
  });
  pipe.on("error", (error) => copy.destroy(error));
  pipe.on("close", () => copy.push(null));
  return copy;
}

/** Waits for pipes to end, but briefly: a descendant can hold them open long after the child itself has exited. */
export function lastOutput(pipes: readonly Readable[]): Promise<void> {
  return new Promise((resolve) => {
    // The extra turn of the event loop reads what is waiting, even if the timer was late.
    const timer = setTimeout(() => setImmediate(resolve), LAST_OUTPUT_MS);
    void Promise.allSettled(pipes.map((pipe) => finished(pipe, { writable: false }))).then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
