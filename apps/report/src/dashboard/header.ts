import { escapeMarkup } from "../formats/markup.ts";
import { describeSource, targetIdentity } from "../model/build.ts";
import { type Report, titleOf } from "../model/report.ts";
import { formatDuration, formatNumber, formatTime, REHEARSAL_NOTE, shortHash } from "../words.ts";
import { ICONS, LOGO } from "./icons.ts";

const MAX_VALUES = 3;

/** Plain HTML, so that the verdict is there before the script runs, and where it cannot. */
export function headerHtml(report: Report): string {
  const { sentence, reasons } = report.verdict;
  const [verdict = "", reason = ""] = sentence.split(/: (.*)/);
  const tone = toneOf(report);
  const banner = `<p class="rehearsal"><strong>Rehearsal</strong> <span>${REHEARSAL_NOTE}</span></p>`;
  const others = reasons.slice(1).map((other) => `<li>${escapeMarkup(other)}</li>`);
  return `<header>
${report.rehearsal ? banner : ""}
<div class="masthead"><span class="brand">${icon(LOGO)}Seatrial</span><span>${escapeMarkup(titleOf(report))}</span></div>
<div class="verdict ${tone}">
<span class="stamp">${icon(tone === "rehearsed" ? LOGO : ICONS[tone])}</span>
<div><h1><strong>${verdict}<span class="hidden">: </span></strong><span class="reason">${escapeMarkup(reason)}</span></h1>
${others.length > 0 ? `<ul>${others.join("")}</ul>` : ""}</div>
<dl>${factsOf(report).map(factHtml).join("")}</dl>
</div>
</header>`;
}

function toneOf({ verdict: { qualified, codes }, causes, invalid }: Report) {
  if (qualified) return "passed";
  if (invalid > 0 || codes.includes("not_cleaned_up") || causes.some(({ status }) => status === "failed"))
    return "failed";
  return codes[0] === "rehearsal" ? "rehearsed" : "blocked";
}

function factsOf(report: Report): [string, string[]][] {
  const { start, stop } = report.span;
  const sources = report.cells.flatMap(({ result }) => (result ? describeSource(result.source) : []));
  const planned = report.campaigns.map(({ plan }) => describeSource(plan.source));
  const targets = report.targets.map((target) =>
    [target.name, targetIdentity(target) ?? target.origin].filter(Boolean).join(" "),
  );
  return [
    ["Source", sources.length > 0 ? sources : planned],
    ["Target", targets.filter(Boolean)],
    ["Started", [formatTime(new Date(start).toISOString())]],
    ["Took", report.merged ? [] : [formatDuration(stop - start)]],
  ];
}

function factHtml([name, values]: [string, string[]]): string {
  const distinct = [...new Set(values)];
  const shown = distinct.slice(0, MAX_VALUES).map((value) => escapeMarkup(shortHash(value), 120));
  if (distinct.length > MAX_VALUES) shown.push(`and ${formatNumber(distinct.length - MAX_VALUES)} more`);
  return shown.length === 0 ? "" : `<dt>${name}</dt><dd>${shown.join("<br>")}</dd>`;
}

function icon(path: string): string {
  return `<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
}
