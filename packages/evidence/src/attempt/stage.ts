import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Redactor } from "@seatrial/redaction";
import { EvidenceError } from "../errors.ts";
import { MiB, PRIVATE_FILE } from "../files.ts";
import { clean, type Held } from "./clean.ts";
import { type Manifest, RESULT_FILE, type StageReport } from "./manifest.ts";
import { checkName, hasPixels, type Refusal } from "./names.ts";
import { type Attachment, publish } from "./publish.ts";
import { snapshot } from "./snapshot.ts";

const MAX_FILE_BYTES = 256 * MiB;
const MAX_TOTAL_BYTES = 1024 * MiB;
const MAX_FILES = 1000;
const MAX_BYTES_IN_MEMORY = 64 * 1024;

export type Content = string | Uint8Array | { file: string };

export interface StageOptions {
  redactor: Redactor;
  /** Makes a private folder, when one is first needed, that the caller removes. The default is a temporary one. */
  stagingFolder?: () => string;
}

/** The evidence of one attempt, until it is sealed. */
export interface Stage {
  /** Takes the content as it is now. Whatever is refused, withheld or missing is named in the manifest. */
  add(name: string, content: Content, options?: { private?: boolean }): Promise<void>;
  /** Redacts, scans and writes the folder. `result` gives the text of `result.json`, which the caller redacts. */
  seal(attemptFolder: string, result: (report: StageReport) => string): Promise<Manifest>;
}

export function createStage({ redactor, stagingFolder }: StageOptions): Stage {
  const report: StageReport = { missing: [], withheld: [], leaks: [] };
  const attachments: Attachment[] = [];
  const names: string[] = [];
  const copying: Promise<unknown>[] = [];
  let staging: string | undefined;
  let totalBytes = 0;
  let isSealed = false;

  const shown = (name: unknown): string => redactor.text(String(name)).slice(0, 300);

  function stagedPath(): string {
    staging ??= stagingFolder?.() ?? mkdtempSync(path.join(tmpdir(), "seatrial-evidence-"));
    return path.join(staging, `attachment-${crypto.randomUUID()}`);
  }

  function admit(size: number): boolean {
    if (size > MAX_FILE_BYTES || totalBytes + size > MAX_TOTAL_BYTES) return false;
    totalBytes += size;
    return true;
  }

  function refusalOf(name: string, content: Content): Refusal | undefined {
    if (isSealed) return { code: "attachment_too_late", advice: "The attempt is over. Await each attachment." };
    if (names.length >= MAX_FILES) {
      return { code: "attachment_limit_reached", advice: `An attempt holds ${MAX_FILES} files. Attach an archive.` };
    }
    if (typeof content !== "string" && !(content instanceof Uint8Array) && typeof content?.file !== "string") {
      return { code: "attachment_content_invalid", advice: "Give a string, bytes or { file: path }." };
    }
    return checkName(name, names);
  }

  /** Gives where the content now is, or why it was not taken. */
  async function hold(content: Content): Promise<Held | string> {
    if (typeof content !== "string" && !(content instanceof Uint8Array)) {
      const file = stagedPath();
      const outcome = await snapshot(content.file, file, admit);
      return outcome === "copied" ? { file } : outcome;
    }
    const size = Buffer.byteLength(content);
    if (!admit(size)) return "too_large";
    // A data URL may hold an archive, and only a file is searched inside those.
    const isShortText = typeof content === "string" && size <= MAX_BYTES_IN_MEMORY && !content.includes(";base64,");
    if (isShortText) return { text: content };
    const file = stagedPath();
    writeFileSync(file, content, PRIVATE_FILE);
    return { file };
  }

  async function take(name: string, content: Content, isPrivate: boolean): Promise<void> {
    const held = await hold(content).catch((error: unknown) => {
      report.withheld.push({ name, reason: "unreadable" });
      throw error;
    });
    if (held === "missing") report.missing.push(name);
    else if (typeof held === "string") report.withheld.push({ name, reason: held });
    else attachments.push({ name, held, private: isPrivate || hasPixels(name) });
  }

  async function cleanAttachments(): Promise<Attachment[]> {
    await Promise.allSettled(copying);
    const cleaned: Attachment[] = [];
    for (const attachment of attachments) {
      const { name, held } = attachment;
      const outcome = await clean(name, held, redactor);
      if ("clean" in outcome) {
        cleaned.push({ ...attachment, held: outcome.clean });
      } else {
        report.withheld.push({ name, reason: outcome.reason });
        report.leaks.push(...outcome.leaks.map((leak) => ({ name, ...leak })));
      }
    }
    return cleaned;
  }

  return {
    async add(name, content, options) {
      const refusal = refusalOf(name, content);
      if (refusal) {
        if (!isSealed && report.withheld.length < MAX_FILES) report.withheld.push({ name, reason: refusal.code });
        const message = `${JSON.stringify(shown(name))} cannot be attached. ${refusal.advice}`;
        throw new EvidenceError(refusal.code, message, shown(name));
      }
      names.push(name);
      const taken = take(name, content, options?.private === true);
      copying.push(taken);
      await taken;
    },

    async seal(attemptFolder, result) {
      isSealed = true;
      try {
        const cleaned = await cleanAttachments();
        const lacking: StageReport = {
          missing: report.missing.map(shown),
          withheld: report.withheld.map((entry) => ({ ...entry, name: shown(entry.name) })),
          leaks: report.leaks.map((leak) => ({ ...leak, name: shown(leak.name) })),
        };
        const resultFile = { name: RESULT_FILE, held: { text: result(lacking) }, private: false };
        return publish(attemptFolder, [resultFile, ...cleaned], lacking);
      } finally {
        if (staging !== undefined && !stagingFolder) rmSync(staging, { recursive: true, force: true });
      }
    },
  };
}
