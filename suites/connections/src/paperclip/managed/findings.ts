import { constants } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Facts, FixtureContext } from "@seatrial/core";

type Findings = NonNullable<Facts["findings"]>;
type Scanner = Pick<FixtureContext, "redactor" | "signal">;

const MAX_FILE_BYTES = 256 * 2 ** 20;
const MAX_FINDINGS = 100;
// A file's clock is coarser than the process's.
const CLOCK_SLACK_MS = 50;

/** Each call tells which of the files written since the last one hold a secret of the run. */
export function createInspector(folder: string): (scanner: Scanner) => Promise<Findings> {
  let lastLook = Date.now();
  return async ({ redactor, signal }) => {
    const since = lastLook - CLOCK_SLACK_MS;
    lastLook = Date.now();
    const findings: Findings = [];
    for await (const file of filesIn(folder)) {
      signal.throwIfAborted();
      const place = path.relative(folder, file).slice(0, 1000);
      try {
        const { ctimeMs, size } = await lstat(file);
        if (ctimeMs < since) continue;
        if (size > MAX_FILE_BYTES) throw new RangeError("Too large to scan.");
        // An agent could have put a link or a pipe in the file's place.
        const bytes = await readFile(file, { flag: constants.O_NOFOLLOW | constants.O_NONBLOCK, signal });
        const labels = redactor.scan(bytes).flatMap(({ label, form }) => (form === "shape" ? [] : label));
        for (const label of new Set(labels)) findings.push({ code: "credential_left_on_disk", path: place, label });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT")
          findings.push({ code: "file_not_scanned", path: place });
      }
    }
    return findings.slice(0, MAX_FINDINGS);
  };
}

/** The server is still running, so a folder may go at any moment. */
async function* filesIn(folder: string): AsyncGenerator<string> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    if (entry.isDirectory()) yield* filesIn(path.join(folder, entry.name));
    else if (entry.isFile()) yield path.join(folder, entry.name);
  }
}
