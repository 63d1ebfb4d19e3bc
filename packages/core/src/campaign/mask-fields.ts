import * as z from "zod";

type Mask = (value: unknown) => unknown;

/**
 * Masks the open text in a value, and leaves it valid under its schema. A secret can be an ordinary word, such as a
 * test account's "admin", and masking that in a field's name, a status or a code would damage the result.
 */
export function maskFields<Value>(schema: z.core.$ZodType, value: Value, mask: Mask): Value {
  return masked(schema, value, mask) as Value;
}

function masked(schema: z.core.$ZodType, value: unknown, mask: Mask): unknown {
  if (value === undefined || schema instanceof z.ZodEnum) return value;
  if (schema instanceof z.ZodOptional) return masked(schema.unwrap(), value, mask);
  if (schema instanceof z.ZodArray) return (value as unknown[]).map((item) => masked(schema.element, item, mask));
  if (schema instanceof z.ZodObject) {
    return mapFields(value, (name, field) => [name, masked(schema.shape[name], field, mask)]);
  }
  if (schema instanceof z.ZodRecord) {
    // As a whole, because a suite's own name for a field can show that it holds a credential.
    return mapFields(mask(value), (name, field) => [fitted(schema.keyType, name), fitted(schema.valueType, field)]);
  }
  return fitted(schema, mask(value));
}

/** A mask can make a name too long, and cannot be part of a code or a hash. */
function fitted(schema: z.core.$ZodType, value: unknown): unknown {
  if (z.safeParse(schema, value).success) return value;
  return "redacted".padEnd(schema instanceof z.ZodString ? (schema.minLength ?? 0) : 0, "_");
}

function mapFields(value: unknown, map: (name: string, field: unknown) => unknown[]): unknown {
  return Object.fromEntries(Object.entries(value as object).map(([name, field]) => map(name, field)));
}
