import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { type FileHandle, open, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { Backlog, type Released } from "../backlog.ts";
import { RedactionError } from "../errors.ts";
import { findingsOf } from "../mask/apply.ts";
import type { FileFinding } from "../types.ts";
import { cleanContent } from "./contents.ts";
import { watchForArchive } from "./formats.ts";
import { type Engine, Inspection, LARGEST_ARCHIVE } from "./inspection.ts";

const CHUNK = 1024 * 1024;

export async function scanFile(engine: Engine, file: string): Promise<FileFinding[]> {
  return explaining(engine, "read", file, () => inspect(engine, file, undefined));
}

/** Writes beside `to` and renames, so that a failure leaves nothing behind, and `to` may be `from`. */
export async function redactFile(engine: Engine, from: string, to: string): Promise<void> {
  await explaining(engine, "write", to, async () => {
    const existing = await stat(to).catch(() => undefined);
    if (existing && !existing.isFile()) throw notAFile(engine, "write", to);
    const draft = path.join(path.dirname(to), `.redacting-${randomUUID()}`);
    try {
      await using output = await open(draft, "ax", 0o600);
      await explaining(engine, "redact", from, () => inspect(engine, from, output));
      await rename(draft, to);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

async function inspect(engine: Engine, file: string, output: FileHandle | undefined): Promise<FileFinding[]> {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  await using input = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = await input.stat();
  if (!stats.isFile()) throw notAFile(engine, "read", file);
  const { size } = stats;
  const streamed = size > CHUNK ? await inspectPlain(engine, { input, file, size }, output) : undefined;
  if (streamed) return streamed;

  const inspection = new Inspection(engine, { path: file, size }, output !== undefined);
  const top = { entries: [], depth: 0 };
  if (size > LARGEST_ARCHIVE) throw inspection.overLimit(top, "it is or holds an archive, and is larger than 1 GiB");
  const cleaned = await cleanContent(inspection, await input.readFile(), top, file);
  await output?.truncate();
  await output?.writeFile(cleaned);
  return inspection.findings;
}

/** Goes through a file of any size in flat memory. Gives up, with `undefined`, at the first sign of an archive. */
async function inspectPlain(
  engine: Engine,
  { input, file, size }: { input: FileHandle; file: string; size: number },
  output: FileHandle | undefined,
): Promise<FileFinding[] | undefined> {
  const findings: FileFinding[] = [];
  const backlog = new Backlog(engine.anchors);
  const keep = async (released: Released | undefined): Promise<void> => {
    if (!released) return;
    if (output) await output.writeFile(released.output);
    else for (const finding of findingsOf(released.masks, (at) => released.offset + at)) findings.push(finding);
  };
  const showsArchive = watchForArchive(file);
  const readAt = async (position: number): Promise<Buffer> => {
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK, size - position));
    return buffer.subarray(0, (await input.read(buffer, 0, buffer.length, position)).bytesRead);
  };
  let released: Released | undefined;
  for (let chunk = await readAt(0); chunk.length > 0;) {
    if (showsArchive(chunk)) return undefined;
    // The next read and the last write go on while this chunk is searched.
    const pending = Promise.all([readAt(backlog.received + chunk.length), keep(released)]);
    released = backlog.push(chunk);
    [chunk] = await pending;
  }
  await keep(released);
  await keep(backlog.end());
  return findings;
}

/** Puts the system's errors into words. Their own messages quote the path, which may hold a secret. */
async function explaining<Result>(
  engine: Engine,
  verb: string,
  file: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (typeof file !== "string" || file === "" || file.includes("\0")) {
    throw new RedactionError("invalid_input", `The file to ${verb} must be given as a path.`);
  }
  try {
    return await work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? fileError(engine, verb, file, reason) : error;
  }
}

function notAFile(engine: Engine, verb: string, file: string): RedactionError {
  return fileError(engine, verb, file, "it is not a regular file");
}

function fileError(engine: Engine, verb: string, file: string, reason: string): RedactionError {
  const message = `Cannot ${verb} ${JSON.stringify(file)}: ${reason}. Check the path and its permissions.`;
  return new RedactionError("file_error", engine.text(message));
}
