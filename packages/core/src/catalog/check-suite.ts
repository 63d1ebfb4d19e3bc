import { UsageError } from "../common/errors.ts";
import { type FieldRules, fieldProblems, isFunction, isNameList, isRecord, RULES } from "../common/fields.ts";
import { orderFixtures } from "../fixtures/graph.ts";
import { ID_PART_RULE, isIdPart } from "./id.ts";
import type { AnySuite } from "./suite.ts";

const isExplanation = (value: unknown): boolean =>
  isRecord(value) && typeof value.meaning === "string" && typeof value.nextStep === "string";

export const CHECKPOINTS_RULE = 'a list of at least one name, each different, such as ["created", "verified"]';

export function isCheckpointList(value: unknown): value is readonly string[] {
  return isNameList(value) && value.length > 0 && new Set(value).size === value.length;
}

const SUITE_FIELDS: FieldRules<AnySuite> = {
  id: { required: true, expected: ID_PART_RULE, holds: (value) => typeof value === "string" && isIdPart(value) },
  description: RULES.text,
  options: { expected: "a zod schema", holds: (value) => isRecord(value) && isFunction(value.safeParse) },
  matrix: {
    expected: 'an object of lists, such as { region: ["eu", "us"] }',
    holds: (value) => isRecord(value) || isFunction(value),
  },
  unsupported: RULES.function,
  gaps: { expected: "an object of names and reasons", holds: (value) => isRecord(value) || isFunction(value) },
  checkpoints: {
    required: true,
    expected: CHECKPOINTS_RULE,
    holds: (value) => isCheckpointList(value) || isFunction(value),
  },
  fixtures: { expected: "a list of fixtures", holds: Array.isArray },
  codes: {
    expected: "an object with { meaning, nextStep } for each code",
    holds: (value) => isRecord(value) && Object.values(value).every(isExplanation),
  },
  timeoutMs: RULES.milliseconds,
  concurrency: { expected: "a whole number from 1", holds: (value) => Number.isInteger(value) && Number(value) > 0 },
  locks: RULES.function,
  requires: RULES.function,
  paid: RULES.flag,
  rehearsable: RULES.flag,
  explicit: RULES.flag,
  checkConfig: RULES.function,
  run: { ...RULES.function, required: true },
  login: RULES.function,
  checkTarget: RULES.function,
};

/** Gives a module's default export back as a suite, or names everything that is wrong with it. */
export function checkSuite(exported: unknown, source: string): AnySuite {
  // A module with no default export arrives as its named exports.
  if (!isRecord(exported) || !Object.keys(SUITE_FIELDS).some((field) => field in exported)) {
    throw new UsageError(
      `${source} does not export a suite. Write: export default defineSuite({ id, checkpoints, run })`,
    );
  }
  const problems = fieldProblems(exported, SUITE_FIELDS);
  if (problems.length > 0) throw new UsageError([`${source} is not a valid suite:`, ...problems].join("\n  "));
  const suite = exported as unknown as AnySuite;
  orderFixtures(suite.fixtures ?? []);
  return suite;
}
