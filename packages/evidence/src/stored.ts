import { EvidenceError } from "./errors.ts";

/** Something that is not as it was sealed. */
export interface Problem {
  kind: "changed" | "missing" | "added";
  /** From the folder that was checked, with `/` between its parts. */
  path: string;
}

/** Gives `undefined` for text that is not version 1 of this schema, and throws for a later version. */
export function parseVersioned(text: string, schema: string, file: string): Record<string, unknown> | undefined {
  const stored = parseObject(text);
  if (stored?.schema !== schema) return undefined;
  if (typeof stored.version === "number" && stored.version > 1) {
    const message = `${file} has format version ${stored.version}, from a newer Seatrial. Upgrade Seatrial to open it.`;
    throw new EvidenceError("newer_format", message);
  }
  return stored.version === 1 ? stored : undefined;
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this is a list of objects whose fields have these `typeof`s. */
export function isListOf(list: unknown, fields: Record<string, string>): boolean {
  if (!Array.isArray(list)) return false;
  for (const item of list) {
    for (const name in fields) if (typeof item?.[name] !== fields[name]) return false;
  }
  return true;
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
