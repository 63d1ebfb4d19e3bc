export function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A field of JSON that someone else wrote, and that may have any shape. */
export function at(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((parent, key) => (parent as Record<string | number, unknown> | undefined)?.[key], value);
}

export function amountAt(value: unknown, ...path: string[]): number | undefined {
  const found = at(value, ...path);
  return typeof found === "number" && Number.isFinite(found) && found >= 0 ? found : undefined;
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}
