/** The first field that is not as expected. A field with no expected value may be anything. */
export function firstDifference<Actual>(expected: Partial<Actual>, actual: Actual): string | undefined {
  return Object.entries(expected).find(
    ([field, value]) => value !== undefined && value !== actual[field as keyof Actual],
  )?.[0];
}
