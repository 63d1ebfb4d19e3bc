import type { Gap } from "@seatrial/core/campaign";
import { describeSource } from "../model/build.ts";
import type { Cell } from "../model/cells.ts";
import { problemsOf, type Report } from "../model/report.ts";
import { rerunCells } from "../model/rerun.ts";
import { spendOfCell } from "../model/spend.ts";
import { NO_SPEND } from "../spend.ts";
import { formatNumber, oneLine, shortHash } from "../words.ts";
import type { Notice, Overview, Row } from "./data.ts";

const MAX_NOTICE_LINES = 20;

export function overviewOf(report: Report): Omit<Overview, "rows"> {
  return {
    rehearsal: report.rehearsal,
    counts: report.counts,
    suites: report.suites.map(({ id, description, axes }) => ({
      id: oneLine(id, 100),
      description: description && oneLine(description, 300),
      axes: axes.map(({ name }) => oneLine(name, 100)),
      values: axes.map(({ values }) => values.map((value) => oneLine(String(value), 100))),
    })),
    causes: report.causes.map(({ cells, ...cause }) => ({ ...cause, commands: rerunCells(cells) })),
    notices: noticesOf(report).filter(({ lines }) => lines.length > 0),
    campaigns: report.campaigns.map(({ plan, sealSha256 }) => ({
      id: oneLine(plan.campaignId, 200),
      createdAt: plan.createdAt,
      rehearsal: plan.rehearsal,
      shard: plan.shard && `${plan.shard.index}/${plan.shard.count}`,
      source: shortHash(oneLine(describeSource(plan.source), 200)),
      seal: sealSha256,
    })),
  };
}

export function* rowsOf(report: Report): Generator<Row> {
  const suiteIndexes = new Map(report.suites.map((suite, index) => [suite.id, index]));
  const causeIndexes = new Map(report.causes.flatMap(({ cells }, index) => cells.map((cell) => [cell, index])));
  const suiteOf = ({ suiteId }: Cell | Gap): number => suiteIndexes.get(suiteId) ?? 0;
  const valuesOf = (item: Cell | Gap): string[] | undefined => {
    const names = report.suites[suiteOf(item)]?.axes ?? [];
    return item.axes && names.map(({ name }) => oneLine(String(item.axes?.[name] ?? "–"), 100));
  };

  for (const cell of report.cells) {
    const spend = spendOfCell(cell, report);
    yield {
      id: cell.id,
      suite: suiteOf(cell),
      values: valuesOf(cell),
      status: cell.status,
      optional: !cell.required || undefined,
      flaky: cell.flaky || undefined,
      rehearsed: (cell.current?.rehearsal && !report.rehearsal) || undefined,
      cause: causeIndexes.get(cell),
      durationMs: cell.result && Math.round(cell.result.durationMs),
      spend: spend === NO_SPEND ? undefined : spend,
      history: cell.history.length > 1 ? cell.history.map(({ status }) => status) : undefined,
    };
  }
  for (const gap of report.gaps) {
    const reason = oneLine(gap.reason, 1000);
    yield {
      id: oneLine(gap.id),
      suite: suiteOf(gap),
      values: valuesOf(gap),
      status: "unsupported",
      optional: true,
      reason,
    };
  }
}

function noticesOf(report: Report): Notice[] {
  const findings = report.campaigns.flatMap(({ runs }) => runs.flatMap((run) => run.findings));
  return [
    {
      status: "invalid",
      label: "Damaged",
      title: "These files are not as they were sealed.",
      nextStep: "Restore them from a copy. `seatrial verify` lists them all.",
      lines: brief(problemsOf(report).map(({ kind, path }) => `${kind}: ${path}`)),
    },
    {
      status: "failed",
      label: "Not cleaned up",
      title: "Campaign-wide fixtures may still exist.",
      nextStep: "Run `seatrial reap` on the machine that ran the campaign.",
      lines: brief(
        report.leftovers.map(({ fixture, id, tag, code, status }) => `${fixture} ${id ?? tag}: ${code ?? status}`),
      ),
    },
    {
      status: "blocked",
      label: "Findings",
      title: "Things worth knowing about the target, which decide no outcome.",
      lines: brief(findings.map(({ code, label, path }) => [code, label, path].filter(Boolean).join(" · "))),
    },
  ];
}

function brief(lines: string[]): string[] {
  const shown = lines.slice(0, MAX_NOTICE_LINES).map((line) => oneLine(line));
  return lines.length > shown.length ? [...shown, `and ${formatNumber(lines.length - shown.length)} more`] : shown;
}
