import { Transform } from "node:stream";
import { Backlog } from "./backlog.ts";
import { RedactionError } from "./errors.ts";
import { watchForArchive } from "./files/formats.ts";
import type { Anchors } from "./search/anchors.ts";
import type { StreamOptions } from "./types.ts";

/** Text is released after waiting between one and two of these for what follows it. */
const TICK_MS = 20;

export function createStream(anchors: Anchors, { refuseArchives = false }: StreamOptions = {}): Transform {
  const backlog = new Backlog(anchors);
  const showsArchive = refuseArchives ? watchForArchive() : undefined;
  let timer: NodeJS.Timeout | undefined;

  function releaseSoon(): void {
    const offset = backlog.received;
    timer ??= setTimeout(() => {
      timer = undefined;
      // Chunks that are queued behind a slow reader mean that the input has not paused.
      if (stream.writableLength === 0 && offset > backlog.released) emit(backlog.pause(offset).output);
      if (stream.writableLength > 0 || backlog.received > offset) {
        releaseSoon();
        // A reader that never comes back must not keep the process alive.
        if (backlog.received === offset) (timer as NodeJS.Timeout | undefined)?.unref();
      }
    }, TICK_MS);
  }

  function emit(output: Buffer | undefined): void {
    if (output?.length) stream.push(output);
  }

  const stream: Transform = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (showsArchive?.(chunk)) {
        const message = "A stream cannot look into an archive or compressed data. Save it, and redact the file.";
        return done(new RedactionError("cannot_inspect", message));
      }
      emit(backlog.push(chunk)?.output);
      releaseSoon();
      done();
    },
    flush(done) {
      clearTimeout(timer);
      emit(backlog.end().output);
      done();
    },
    destroy(error, done) {
      clearTimeout(timer);
      done(error);
    },
  });
  return stream;
}
