import type { Finding, Redactor } from "@seatrial/redaction";
import { systemCode } from "../errors.ts";
import type { Leak } from "./manifest.ts";
import { hasPixels } from "./names.ts";

/** Short text waits in memory, and anything else in the staging folder. */
export type Held = { text: string } | { file: string };

export type Cleaned = { clean: Held } | { reason: string; leaks: Omit<Leak, "name">[] };

/** Redacts, then scans what came out. An image is only scanned, as masking its bytes would break it. */
export async function clean(name: string, held: Held, redactor: Redactor): Promise<Cleaned> {
  const inName = redactor.scan(name);
  if (inName.length > 0) return leaking(inName);
  try {
    const copy = hasPixels(name) ? held : await redact(held, redactor);
    const findings = "text" in copy ? redactor.scan(copy.text) : await redactor.scanFile(copy.file);
    return findings.length > 0 ? leaking(findings) : { clean: copy };
  } catch (error) {
    if ((error as Error).name !== "RedactionError" || systemCode(error) === "file_error") throw error;
    const reason = systemCode(error) === "secret_found" ? "secret_found" : "cannot_inspect";
    return { reason, leaks: [{ label: "unknown", form: reason }] };
  }
}

async function redact(held: Held, redactor: Redactor): Promise<Held> {
  if ("text" in held) return { text: redactor.text(held.text) };
  const file = `${held.file}-redacted`;
  await redactor.file(held.file, file);
  return { file };
}

function leaking(findings: Finding[]): Cleaned {
  const distinct = new Map(findings.map(({ label, form }) => [`${form} ${label}`, { label, form }]));
  return { reason: "secret_found", leaks: [...distinct.values()] };
}
