import path from "node:path";

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${(milliseconds / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function dollars(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

/** Relative where the file is below the current folder. */
export function shortPath(file: string): string {
  const relative = path.relative(".", file);
  return relative.startsWith("..") ? path.resolve(file) : relative || ".";
}

export function indent(text: string, spaces: number): string {
  return text.trimEnd().replace(/^/gm, " ".repeat(spaces));
}
