import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { type Problem, problemOf } from "@seatrial/core/catalog";

const FRAME = /^\s+at (?:.*? \()?(?:async )?((?:file:\/\/)?\/.+?):(\d+):\d+\)?$/;
const HARNESS_FOLDERS = [import.meta.dirname, path.dirname(fileURLToPath(import.meta.resolve("@seatrial/core")))];

/** An error without a code is kept as its position alone, as its message can hold typed values and URLs. */
export function problemFrom(error: unknown, code: "unexpected_error" | "unhandled_error"): Problem {
  // Playwright's waits and AbortSignal.timeout both name their error so.
  const isTimeout = code === "unexpected_error" && error instanceof Error && error.name === "TimeoutError";
  return (
    problemOf(error) ?? {
      outcome: "failed",
      code: isTimeout ? "wait_timed_out" : code,
      failureClass: "product",
      position: positionOf(error),
    }
  );
}

/** `file:line` of the nearest frame in the suite's own code. */
export function positionOf(error: unknown): string | undefined {
  if (!(error instanceof Error) || typeof error.stack !== "string") return undefined;
  const frames = error.stack.split("\n").flatMap((line) => {
    const [, location, lineNumber] = FRAME.exec(line) ?? [];
    const file = location?.startsWith("file:") ? decodeURI(location.slice("file://".length)) : location;
    // A message can imitate a frame, but what it then names is no file.
    const isSuiteCode = file !== undefined && !HARNESS_FOLDERS.includes(path.dirname(file)) && existsSync(file);
    return isSuiteCode ? [{ file, lineNumber }] : [];
  });
  const frame = frames.find(({ file }) => !file.includes("/node_modules/")) ?? frames[0];
  if (frame === undefined) return undefined;
  const relative = path.relative(process.cwd(), frame.file);
  const shown = relative.startsWith("..") ? frame.file.split("/").slice(-3).join("/") : relative;
  return `${shown}:${frame.lineNumber}`;
}

/** The message of an error and of its causes. A code alone says nothing that the result does not. */
export function messagesOf(error: unknown, depth = 0): string[] {
  if (error === undefined || depth > 4) return [];
  if (!(error instanceof Error)) return [typeof error === "string" ? error : inspect(error)];
  const inner = error instanceof AggregateError ? error.errors : [error.cause];
  const own = problemOf(error) === undefined ? [`${error.name}: ${error.message}`] : [];
  return [...own, ...inner.flatMap((cause) => messagesOf(cause, depth + 1))];
}
