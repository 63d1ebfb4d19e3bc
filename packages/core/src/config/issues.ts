import type { z } from "zod";
import type { OptionsSchema } from "../catalog/suite.ts";
import { didYouMean } from "../common/did-you-mean.ts";
import { UsageError } from "../common/errors.ts";

/** Parses, or throws one error that names each wrong field and its fix. Values are never quoted: one may be a secret. */
export function parseOrExplain<Shape>(
  schema: OptionsSchema<Shape>,
  value: unknown,
  { heading, under = [] }: { heading: string; under?: string[] },
): Shape {
  const parsed = schema.safeParse(value, { error: describeIssue, jitless: true });
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map(
    ({ path, message }) => `${[...under, ...path].join(".") || "The top level"}: ${message}`,
  );
  throw new UsageError([heading, ...lines].join("\n  "));
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {});
      const hint = (key: string): string => didYouMean(key, known) || ` The fields are: ${known.join(", ")}.`;
      return issue.keys.map((key) => `there is no field "${key}".${hint(key)}`).join(" ");
    }
    case "invalid_value":
      return oneOf(issue.values.map(String), issue.input);
    case "invalid_union":
      return issue.discriminator === undefined ? undefined : describeDiscriminator(issue, issue.discriminator);
    case "invalid_type": {
      const expected = { record: "an object", object: "an object", array: "a list", int: "a whole number" }[
        issue.expected as string
      ];
      const kind = issue.expected === "boolean" ? "true or false" : (expected ?? `a ${issue.expected}`);
      return issue.input === undefined ? `is missing. Give ${kind}.` : `must be ${kind}.`;
    }
    default:
      return undefined;
  }
}

function describeDiscriminator(issue: z.core.$ZodRawIssue, field: string): string {
  const union = issue.inst as z.ZodDiscriminatedUnion;
  const values = [...(union._zod.propValues[field] ?? [])].map(String);
  return oneOf(values, (issue.input as Record<string, unknown>)[field]);
}

function oneOf(values: string[], given: unknown): string {
  const hint = typeof given === "string" ? didYouMean(given, values) : "";
  return `must be one of: ${values.join(", ")}.${hint}`;
}
