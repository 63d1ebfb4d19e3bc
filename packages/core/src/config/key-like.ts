import { isRecord } from "../common/fields.ts";

/** The paths of the values that look like keys. `hasKnownShape` adds the vendors' formats. */
export function findKeyLike(value: unknown, hasKnownShape: (text: string) => boolean, path: string[] = []): string[] {
  if (typeof value === "string") return hasKnownShape(value) || looksRandom(value, path) ? [path.join(".")] : [];
  if (!isRecord(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    hasKnownShape(name)
      ? [`a field's name in ${path.join(".") || "the top level"}`]
      : findKeyLike(inner, hasKnownShape, [...path, name]),
  );
}

function looksRandom(text: string, path: string[]): boolean {
  const field = path.at(-1) ?? "";
  // Paths, addresses, revisions and ids are often random too, and are no secret.
  if (/^([./~]|https?:)/.test(text) || /(Id|Commit|Revision|Version|model)$/.test(field)) return false;
  const namesSecret = /env$/i.test(field) || path[0] === "credentials";
  return (text.match(/[A-Za-z0-9]{20,}/g) ?? []).some((word) => {
    const has = (pattern: RegExp): boolean => (word.match(pattern)?.length ?? 0) >= 2;
    const isMixedCase = has(/[a-z]/g) && has(/[A-Z]/g);
    return namesSecret ? isMixedCase || has(/\d/g) : isMixedCase && has(/\d/g);
  });
}
