import type { CauseGroup } from "../model/causes.ts";
import { type Report, titleOf } from "../model/report.ts";
import { rerunCells } from "../model/rerun.ts";
import { spendOfCell } from "../model/spend.ts";
import { addSpend, formatSpend, NO_SPEND, spendCaveats } from "../spend.ts";
import { causeLabel, formatNumber, plural, REHEARSAL_NOTE } from "../words.ts";
import { codeBlock, codeSpan, escapeMarkdown } from "./markup.ts";

/** GitHub drops a step summary of more than 1 MiB. This leaves room for what else the step writes. */
const MAX_BYTES = 900_000;
const MAX_LISTED = 200;
const MAX_COMMAND_LENGTH = 4000;

export function* summaryMarkdown(report: Report): Generator<string> {
  let bytes = 0;
  for (const block of blocksOf(report)) {
    bytes += Buffer.byteLength(block) + 2;
    if (bytes > MAX_BYTES) {
      yield "**This summary was cut short** to fit GitHub's limit. The rest is in `dashboard.html`.\n";
      return;
    }
    yield `${block}\n\n`;
  }
}

function* blocksOf(report: Report): Generator<string> {
  const { verdict, rehearsal, cells, gaps } = report;
  yield `## ${verdict.qualified ? "✅" : "❌"} ${escapeMarkdown(verdict.sentence)}`;
  if (rehearsal) yield `> [!WARNING]\n> **Rehearsal.** ${REHEARSAL_NOTE}`;
  if (verdict.reasons.length > 1) yield listOf(verdict.reasons.slice(1), escapeMarkdown);
  yield countsTable(report);

  const spend = cells.reduce((sum, cell) => addSpend(sum, spendOfCell(cell, report)), NO_SPEND);
  const amount = rehearsal ? undefined : formatSpend(spend);
  const caveats = spendCaveats(spend) && ` (${spendCaveats(spend)})`;
  yield `**Campaign:** ${codeSpan(titleOf(report))}${amount ? ` · **Spend:** ${escapeMarkdown(amount)}${caveats}` : ""}`;

  for (const cause of report.causes) yield causeBlock(cause);
  if (report.leftovers.length > 0) {
    yield "### Not cleaned up\n\nRun `seatrial reap`.";
    yield listOf(report.leftovers, ({ fixture, tag, status }) => `${codeSpan(fixture)} ${codeSpan(tag)}: ${status}`);
  }
  const flaky = cells.filter((cell) => cell.flaky);
  const passed = cells.filter((cell) => cell.status === "passed");
  yield* folded("Flaky: passed and failed on one build", flaky, (cell) => codeSpan(cell.id));
  yield* folded("Passed", passed, (cell) => codeSpan(cell.id) + (cell.current?.rehearsal ? " (rehearsal)" : ""));
  yield* folded("Unsupported", gaps, (gap) => `${codeSpan(gap.id)}: ${escapeMarkdown(gap.reason, 300)}`);
}

function countsTable({ counts }: Report): string {
  const { required, selected, attempted, passed, failed, blocked, notRun, interrupted, invalid } = counts;
  const columns = Object.entries({
    Required: required,
    Selected: selected,
    Attempted: attempted,
    Passed: passed,
    Failed: failed,
    Blocked: blocked,
    "Not run": notRun,
    ...(interrupted > 0 && { Interrupted: interrupted }),
    ...(invalid > 0 && { Invalid: invalid }),
  });
  const rows = [columns.map(([name]) => name), columns.map(() => "--:"), columns.map(([, n]) => formatNumber(n))];
  return rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function causeBlock({ status, expected, code, checkpoint, meaning, nextStep, cells }: CauseGroup): string {
  const label = causeLabel({ status, expected });
  const where = checkpoint ? ` at ${codeSpan(checkpoint)}` : "";
  const commands = rerunCells(cells).map((command) =>
    command.length > MAX_COMMAND_LENGTH ? "The command that reruns them is in `dashboard.html`." : codeBlock(command),
  );
  return [
    `### ${label}: ${codeSpan(code)}${where} (${plural(cells.length, "cell")})`,
    `**Cause:** ${prose(meaning)}`,
    `**Next step:** ${prose(nextStep)}`,
    listOf(cells, (cell) => codeSpan(cell.id)),
    ...commands,
  ].join("\n\n");
}

/** Explanations put commands between backticks. */
function prose(text: string): string {
  const parts = text.split(/`([\w -]+)`/);
  return parts.map((part, index) => (index % 2 === 1 ? codeSpan(part) : escapeMarkdown(part))).join("");
}

function* folded<Item>(title: string, items: Item[], show: (item: Item) => string): Generator<string> {
  if (items.length === 0) return;
  yield `<details><summary>${title} (${formatNumber(items.length)})</summary>\n\n${listOf(items, show)}\n\n</details>`;
}

function listOf<Item>(items: readonly Item[], show: (item: Item) => string): string {
  const lines = items.slice(0, MAX_LISTED).map((item) => `- ${show(item)}`);
  if (items.length > MAX_LISTED) lines.push(`- and ${formatNumber(items.length - MAX_LISTED)} more`);
  return lines.join("\n");
}
