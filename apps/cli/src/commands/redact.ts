import { randomUUID } from "node:crypto";
import {
  createReadStream,
  createWriteStream,
  existsSync,
  fstatSync,
  mkdtempDisposableSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { UsageError } from "@seatrial/core/catalog";
import type { Redactor } from "@seatrial/redaction";
import { redactorFor, refusingBadInput, type SecretOptions } from "../named-secrets.ts";

export function redact(file: string | undefined, options: SecretOptions & { output?: string }): Promise<void> {
  return refusingBadInput(async () => {
    const redactor = await redactorFor(options);
    const output = options.output === "-" ? undefined : options.output;
    if (file !== undefined && file !== "-") {
      const found = existsSync(file) ? statSync(file) : undefined;
      if (found?.isDirectory()) {
        throw new UsageError("That is a folder. Redact each file in it: `scan` lists those that hold a secret.");
      }
      return found?.isFIFO() ? filter(redactor, createReadStream(file), output) : rewrite(redactor, file, output);
    }
    if (file === undefined && process.stdin.isTTY) {
      throw new UsageError("There is nothing to read. Name a file, or pipe a command's output in.");
    }
    return fstatSync(0).isFile() ? rewrite(redactor, "/dev/stdin", output) : filter(redactor, process.stdin, output);
  });
}

/** A file can be inspected to its end before any of it is shown. */
async function rewrite(redactor: Redactor, file: string, output: string | undefined): Promise<void> {
  if (output !== undefined) return redactor.file(file, output);
  using folder = mkdtempDisposableSync(path.join(tmpdir(), "seatrial-redact-"));
  const clean = path.join(folder.path, "clean");
  await redactor.file(file, clean);
  await pipeline(createReadStream(clean), process.stdout, { end: false }).catch(unlessReaderLeft);
}

async function filter(redactor: Redactor, input: Readable, output: string | undefined): Promise<void> {
  const masker = redactor.stream({ refuseArchives: true });
  if (output === undefined) return pipeline(input, masker, process.stdout, { end: false }).catch(unlessReaderLeft);
  if (existsSync(output) && !statSync(output).isFile()) throw cannotWrite(output, "not a regular file");
  const draft = path.join(path.dirname(output), `.redacting-${randomUUID()}`);
  try {
    await pipeline(input, masker, createWriteStream(draft, { flags: "wx", mode: 0o600 }));
    renameSync(draft, output);
  } catch (error) {
    const { syscall, code = "" } = error as NodeJS.ErrnoException;
    throw syscall && syscall !== "read" ? cannotWrite(output, code) : error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function cannotWrite(output: string, reason: string): UsageError {
  return new UsageError(`Cannot write ${output} (${reason}). Name a file in a folder that exists and is writable.`);
}

/** As in `seatrial redact big.log | head`. */
function unlessReaderLeft(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
