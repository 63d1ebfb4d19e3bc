import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UsageError } from "../common/errors.ts";
import { type Plan, planSchema } from "./plan-schema.ts";
import { type AttemptResult, resultSchema } from "./result-schema.ts";
import { type RunRecord, runSchema } from "./run-schema.ts";

const MAX_STORED_BYTES = 500 * 2 ** 20;
const COMPILE_AFTER_LENGTH = 100_000;

export function attemptFolder(campaign: string, cellId: string, attempt: number): string {
  return path.join(campaign, "cells", cellId, `attempt-${attempt}`);
}

export function runFile(campaign: string, runId: string): string {
  return path.join(campaign, "runs", `${runId}.json`);
}

/** Lists what a coordinator has sent to workers. It is there only until all of that has come back. */
export function dispatchFile(campaign: string): string {
  return path.join(campaign, "dispatched.jsonl");
}

/** The attempts of a cell that are on disk, oldest first. */
export function attemptNumbers(campaign: string, cellId: string): number[] {
  return namesIn(path.join(campaign, "cells", cellId))
    .flatMap((name) => /^attempt-([1-9]\d*)$/.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((first, second) => first - second);
}

export function readPlan(campaign: string): Plan {
  const file = path.join(campaign, "plan.json");
  if (!existsSync(file)) {
    throw new UsageError(
      `${campaign} is not a campaign: it has no plan.json. Name a folder inside the results folder.`,
    );
  }
  return readStored(planSchema, file);
}

export function readResult(campaign: string, cellId: string, attempt: number): AttemptResult {
  return readStored(resultSchema, path.join(attemptFolder(campaign, cellId, attempt), "result.json"));
}

/** Oldest first. */
export function readRuns(campaign: string): RunRecord[] {
  const folder = path.join(campaign, "runs");
  return namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => readStored(runSchema, path.join(folder, name)))
    .sort((first, second) => first.startedAt.localeCompare(second.startedAt));
}

type StoredSchema = z.ZodObject<{ version: z.ZodLiteral<number> }>;

/** Parses the text of one of a campaign's files. A newer format and a damaged file each get their own refusal. */
export function parseStored<Schema extends StoredSchema>(schema: Schema, text: string, file: string): z.infer<Schema> {
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new UsageError(`${file} is damaged: it is not JSON. Restore it from a copy.`);
  }
  if (typeof stored?.version === "number" && stored.version > schema.shape.version.value) {
    const message = `${file} has format version ${stored.version}, from a newer Seatrial. Upgrade Seatrial to open it.`;
    throw Object.assign(new UsageError(message), { code: "newer_format" });
  }
  const parser = parserFor(schema, text);
  const parsed = parser.safeParse(stored, { jitless: parser === schema });
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") || "the top level";
  throw new UsageError(`${file} is damaged at ${field}. Restore it from a copy.`);
}

const parsers = new Map<StoredSchema, { parser: StoredSchema; parsedLength: number }>();

/** A compiled schema parses several times as fast, but compiling takes milliseconds that a small campaign never earns back. */
function parserFor<Schema extends StoredSchema>(schema: Schema, text: string): Schema {
  const use = parsers.getOrInsert(schema, { parser: schema, parsedLength: 0 });
  if (use.parsedLength < COMPILE_AFTER_LENGTH) {
    use.parsedLength += text.length;
    if (use.parsedLength >= COMPILE_AFTER_LENGTH) use.parser = z.compile(schema);
  }
  return use.parser as Schema;
}

function readStored<Schema extends StoredSchema>(schema: Schema, file: string): z.infer<Schema> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_STORED_BYTES) {
    throw new UsageError(`${file} is missing, or is not a regular file of at most 500 MiB. Restore it from a copy.`);
  }
  return parseStored(schema, readFileSync(file, "utf8"), file);
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
