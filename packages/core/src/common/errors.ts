import { BLOCK_OUTCOMES, FAILURE_CLASSES } from "../campaign/outcomes.ts";
import type { BlockOutcome, FailureClass } from "../campaign/result-schema.ts";

// Brands instead of `instanceof`, because a suite may import another copy of this package.
const PROBLEM = Symbol.for("seatrial.problem");
const USAGE = Symbol.for("seatrial.usage");

/** Bad usage or configuration. The message names the cause and the next step, and is shown without a stack. */
export class UsageError extends Error {
  override name = "UsageError";
  readonly [USAGE] = true;
}

export function isUsageError(error: unknown): error is UsageError {
  return error instanceof Error && USAGE in error;
}

export interface CodeDetails {
  /** The name of the thing at fault, such as a variable or a command. Stored, so never text from a target or an agent. */
  subject?: string;
  httpStatus?: number;
  /** Printed, redacted, under `--show-errors`. Never stored. */
  cause?: unknown;
}

/** Why an attempt did not pass, in the closed form that results keep. */
export interface Problem {
  outcome: "failed" | "interrupted" | BlockOutcome;
  code: string;
  failureClass?: FailureClass;
  subject?: string;
  httpStatus?: number;
  /** `file:line` of an error that has no code of its own. */
  position?: string;
}

class CodedError extends Error {
  readonly code: string;
  readonly [PROBLEM]: Problem;

  constructor(problem: Problem, { cause, subject, httpStatus }: CodeDetails) {
    super(subject === undefined ? problem.code : `${problem.code}: ${subject}`, cause === undefined ? {} : { cause });
    if (typeof problem.code !== "string" || !/^[a-z][a-z0-9_]{0,79}$/.test(problem.code)) {
      throw new TypeError("A code is one snake_case word of up to 80 characters, such as project_not_listed.");
    }
    if (httpStatus !== undefined && !Number.isFinite(httpStatus)) throw new TypeError("httpStatus must be a number.");
    this.code = problem.code;
    this[PROBLEM] = { ...problem, subject: subject?.toString().slice(0, 300), httpStatus };
  }
}

/** Throw it to fail a cell, or a teardown, with a code. The class is `product` unless given. */
export class CellFailure extends CodedError {
  override name = "CellFailure";

  constructor(code: string, details: CodeDetails & { failureClass?: FailureClass } = {}) {
    const failureClass = oneOf("failureClass", FAILURE_CLASSES, details.failureClass ?? "product");
    super({ outcome: "failed", code, failureClass }, details);
  }
}

/** Throw it when a cell cannot be tried: it is then neither failed nor passed. */
export class CellBlocked extends CodedError {
  override name = "CellBlocked";

  constructor(outcome: BlockOutcome, code: string, details: CodeDetails = {}) {
    super({ outcome: oneOf("A block's outcome", BLOCK_OUTCOMES, outcome), code }, details);
  }
}

/** What an error that was thrown with a code stands for. Any other error gives `undefined`. */
export function problemOf(error: unknown): Problem | undefined {
  return error instanceof Error && PROBLEM in error ? (error as CodedError)[PROBLEM] : undefined;
}

/** A suite's types are not checked when it loads, and what it gives here goes into a result. */
export function oneOf<Word extends string>(name: string, allowed: readonly Word[], given: Word): Word {
  if (allowed.includes(given)) return given;
  throw new TypeError(`${name} must be one of: ${allowed.join(", ")}.`);
}

/** For a suite's code that runs before any cell does: whatever it throws, nothing has run. */
export function refusalOf(suiteId: string, what: string, error: unknown): UsageError {
  return isUsageError(error) ? error : new UsageError(`Suite ${suiteId}: ${what} threw ${error}`);
}
