// Wording that the reports, the commands and the dashboard's own script share.

export const STATUS_LABELS = {
  failed: "Failed",
  invalid: "Invalid",
  interrupted: "Interrupted",
  blocked: "Blocked",
  not_run: "Not run",
  passed: "Passed",
  not_selected: "Not selected",
  unsupported: "Unsupported",
} as const;

/** What a report shows for a cell. */
export type Status = keyof typeof STATUS_LABELS;

/** Most in need of attention first. */
export const STATUSES = Object.keys(STATUS_LABELS) as Status[];

/** `Intl` is avoided here, as loading it costs a short run 20 ms. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

export function joinWords(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${formatNumber(Math.floor(seconds / 3600))} h ${Math.floor((seconds % 3600) / 60)} min`;
}

/** In UTC, so that a report reads the same everywhere. */
export function formatTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}

export function formatCents(cents: number): string {
  if (cents > 0 && cents < 0.01) return "<$0.0001";
  return `$${(cents / 100).toFixed(cents > 0 && cents < 1 ? 4 : 2)}`;
}

export function shortHash(text: string): string {
  return text.replace(/\b([0-9a-f]{10})[0-9a-f]{22,}\b/g, "$1");
}

/** One line of at most `max` characters, without terminal escapes, control characters or marks that reorder text. */
export function oneLine(text: string, max = 500): string {
  const cut = text.length > max ? `${text.slice(0, max - 1)}…` : text;
  if (/^[ -~]*$/.test(cut)) return cut;
  return cut.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(UNPRINTABLE, "\ufffd");
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu;

export const REHEARSAL_NOTE =
  "The model was scripted and the keys were made up, so this proves nothing about a live provider.";

export function causeLabel({ status, expected }: { status: Status; expected?: boolean }): string {
  if (status === "passed") return "Passed unexpectedly";
  return expected ? "Failed, as expected" : STATUS_LABELS[status];
}
