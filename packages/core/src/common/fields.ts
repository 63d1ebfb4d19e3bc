// Suites and fixtures are mostly functions, so they are checked with these rules rather than with a schema.
import { didYouMean } from "./did-you-mean.ts";

interface FieldRule {
  required?: boolean;
  expected: string;
  holds(value: unknown): boolean;
}

export type FieldRules<Shape> = Record<keyof Shape, FieldRule>;

/** A longer timer would fire at once. */
export const MAX_TIMER_MS = 2_000_000_000;

export const isFunction = (value: unknown): boolean => typeof value === "function";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isNameList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === "string" && name !== "");
}

export const RULES = {
  function: { expected: "a function", holds: isFunction },
  flag: { expected: "true or false", holds: (value) => typeof value === "boolean" },
  text: { expected: "a string", holds: (value) => typeof value === "string" && value !== "" },
  names: { expected: "a list of strings", holds: isNameList },
  milliseconds: {
    expected: `a number of milliseconds from 1 to ${MAX_TIMER_MS}`,
    holds: (value) => typeof value === "number" && value >= 1 && value <= MAX_TIMER_MS,
  },
} satisfies Record<string, FieldRule>;

export function fieldProblems(object: Record<string, unknown>, rules: Record<string, FieldRule>): string[] {
  const unknown = Object.keys(object)
    .filter((name) => !Object.hasOwn(rules, name))
    .map((name) => `${name}: there is no such field.${didYouMean(name, Object.keys(rules))}`);
  const wrong = Object.entries(rules)
    .filter(([name, rule]) => (object[name] === undefined ? rule.required : !rule.holds(object[name])))
    .map(([name, rule]) => `${name}: must be ${rule.expected}.`);
  return [...unknown, ...wrong];
}
