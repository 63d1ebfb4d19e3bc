import { type Dirent, existsSync, readdirSync, readlinkSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@seatrial/core/catalog";
import { type FileFinding, RedactionError, type Redactor } from "@seatrial/redaction";
import { redactorFor, refusingBadInput, type SecretOptions } from "../named-secrets.ts";
import { Terminal } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";

const MOST_SHOWN = 200;
/** Reading one file overlaps with searching another. */
const FILES_AT_ONCE = 8;

interface Report {
  files: number;
  findings: (FileFinding & { path: string })[];
  uninspected: { path: string; code: string; message: string }[];
}

export async function scan(paths: string[], options: SecretOptions & { json?: boolean }): Promise<number> {
  const redactor = await refusingBadInput(() => redactorFor(options));
  const roots = paths.map((root) => {
    const kind = existsSync(root) ? statSync(root) : undefined;
    if (kind?.isFile() || kind?.isDirectory()) return { root, kind };
    throw new UsageError(redactor.text(`There is no file or folder at ${root}. Check the path.`));
  });

  const report: Report = { files: 0, findings: [], uninspected: [] };
  const files = roots.flatMap(({ root, kind }) => [...walk(redactor, report, root, kind, 0)]).values();
  const scanRest = async (): Promise<void> => {
    for (const file of files) await scanContent(redactor, report, file);
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, scanRest));
  for (const list of [report.findings, report.uninspected])
    list.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));

  const terminal = new Terminal(process.stdout, redactor);
  if (options.json) terminal.json(report);
  else print(terminal, report);
  return report.findings.length > 0 ? 1 : report.uninspected.length > 0 ? 3 : 0;
}

/** Checks names on the way, and yields the regular files. A link is not followed: its text is what would be shared. */
function* walk(
  redactor: Redactor,
  report: Report,
  file: string,
  kind: Dirent | Stats,
  nameStart: number,
): Generator<string> {
  try {
    const inPath = redactor.scan(file).filter(({ end }) => end > nameStart);
    const inLink = kind.isSymbolicLink() ? redactor.scan(readlinkSync(file)) : [];
    for (const finding of [...inPath, ...inLink]) report.findings.push({ path: file, ...finding, inName: true });
    if (kind.isFile()) yield file;
    for (const entry of kind.isDirectory() ? readdirSync(file, { withFileTypes: true }) : []) {
      const child = path.join(file, entry.name);
      yield* walk(redactor, report, child, entry, child.length - entry.name.length);
    }
  } catch (error) {
    const message = `Cannot read ${JSON.stringify(file)} (${(error as NodeJS.ErrnoException).code}). Check its permissions.`;
    report.uninspected.push({ path: file, code: "file_error", message });
  }
}

async function scanContent(redactor: Redactor, report: Report, file: string): Promise<void> {
  try {
    for (const finding of await redactor.scanFile(file)) report.findings.push({ path: file, ...finding });
    report.files++;
  } catch (error) {
    if (!(error instanceof RedactionError)) throw error;
    report.uninspected.push({ path: file, code: error.code, message: error.message });
  }
}

function print(terminal: Terminal, { files, findings, uninspected }: Report): void {
  for (const { path: file, entry, inName, label, form, start } of findings.slice(0, MOST_SHOWN)) {
    // A line break in a name must not pass for another line of the report.
    const where = terminal.redactor.text(entry === undefined ? file : `${file}!/${entry}`).replaceAll("\n", "\\n");
    terminal.line(where, "  ", ["red", label], ["dim", ` (${form}) ${inName ? "in the name" : `at byte ${start}`}`]);
  }
  if (findings.length > MOST_SHOWN) terminal.line(`…and ${findings.length - MOST_SHOWN} more, which --json lists.`);
  for (const { message } of uninspected) terminal.line(["yellow", message]);

  const found = findings.length > 0 ? count(findings.length, "finding") : "No secret found";
  const skipped = uninspected.length > 0 ? `, and ${uninspected.length} could not be inspected` : "";
  terminal.line(["bold", `${found} in ${count(files, "file")} scanned${skipped}.`]);
  if (findings.length > 0) terminal.line("Mask a file with: seatrial redact FILE -o FILE");
}
