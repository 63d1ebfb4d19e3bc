/** An object's fields, or none when the text is torn or is not ours. */
export function parseFields(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
