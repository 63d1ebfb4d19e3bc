import type { CellDiff, Diff } from "./diff.ts";
import { formatSpend, isIncomplete, type Spend } from "./spend.ts";
import { formatDuration, formatNumber, oneLine, plural, shortHash } from "./words.ts";

const MAX_MOVERS = 10;

export function describeDiff(diff: Diff): string {
  const { regressions, fixes, others, notCompared, unchanged, durationMs, spend, invalid } = diff;
  const sections = [
    section("Regressions", regressions.flatMap(describeCell), regressions.length),
    section("Fixes", fixes.flatMap(describeCell), fixes.length),
    section("Other changes", others.flatMap(describeCell), others.length),
    section("Not compared, as one side is a rehearsal", notCompared, notCompared.length),
    durationMs.before + durationMs.after > 0 ? movement("Time", durationMs, describeDurations) : "",
    formatSpend(spend.before) || formatSpend(spend.after) ? movement("Spend", spend, describeSpends) : "",
    invalid > 0 ? `The evidence is damaged in ${plural(invalid, "place")}. \`seatrial verify\` names the files.` : "",
    `${plural(regressions.length, "regression")}, ${plural(fixes.length, "fix", "fixes")}, ${formatNumber(unchanged)} unchanged.`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

function section(title: string, lines: string[], count: number): string {
  return count === 0 ? "" : [`${title} (${formatNumber(count)})`, ...lines.map((line) => `  ${line}`)].join("\n");
}

function describeCell({ cellId, before, after, code, checkpoint, changes }: CellDiff): string[] {
  const statuses = `${before} → ${after}`.replaceAll("_", " ");
  const cause = `${checkpoint ? ` at ${oneLine(checkpoint, 100)}` : ""}${code ? ` (${code})` : ""}`;
  const show = (value: string): string => shortHash(oneLine(value, 200));
  return [
    `${cellId}  ${statuses}${cause}`,
    ...changes.map(({ what, from, to }) => `  ${what}: ${show(from)} → ${show(to)}`),
  ];
}

function movement<Value>(
  title: string,
  total: { before: Value; after: Value; cells: { cellId: string; before: Value; after: Value }[] },
  describe: (before: Value, after: Value) => string,
): string {
  const lines = total.cells
    .slice(0, MAX_MOVERS)
    .map((cell) => `  ${cell.cellId}  ${describe(cell.before, cell.after)}`);
  if (total.cells.length > MAX_MOVERS) lines.push(`  and ${formatNumber(total.cells.length - MAX_MOVERS)} more`);
  return [`${title} of the cells in both: ${describe(total.before, total.after)}`, ...lines].join("\n");
}

function describeDurations(before: number, after: number): string {
  return `${formatDuration(before)} → ${formatDuration(after)}${percent(before, after)}`;
}

function describeSpends(before: Spend, after: Spend): string {
  const isComparable = !isIncomplete(before) && !isIncomplete(after) && after.priced > 0;
  const amounts = `${formatSpend(before) ?? "not metered"} → ${formatSpend(after) ?? "not metered"}`;
  return amounts + (isComparable ? percent(before.cents, after.cents) : "");
}

function percent(before: number, after: number): string {
  return before === 0 ? "" : ` (${after >= before ? "+" : ""}${Math.round((100 * (after - before)) / before)}%)`;
}
