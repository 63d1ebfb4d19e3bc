import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { escapeMarkup } from "../formats/markup.ts";
import { type Report, titleOf } from "../model/report.ts";
import { CELLS_PER_BATCH } from "./data.ts";
import { detailsOf } from "./details.ts";
import { headerHtml } from "./header.ts";
import { overviewOf, rowsOf } from "./overview.ts";

/** The script comes before the details, which are most of the file, so the page works while they are still loading. */
export function* dashboardHtml(report: Report): Generator<string> {
  const [script, style] = [clientFile("main.js"), clientFile("main.css")];
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash("sha256", script, "base64")}'`,
    `style-src 'sha256-${hash("sha256", style, "base64")}'`,
    "img-src 'self' file: data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const verdict = report.rehearsal ? "Rehearsal" : report.verdict.qualified ? "Qualified" : "Not qualified";
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${verdict} · ${escapeMarkup(titleOf(report))} · Seatrial</title>
<style>${style}</style>
${headerHtml(report)}
<main id="app"><noscript>The cells need JavaScript. Without it, read summary.md beside this file.</noscript></main>
${dataBlock("overview", { ...overviewOf(report), rows: [...rowsOf(report)] })}
<script>${script}</script>\n`;
  for (let start = 0; start < report.cells.length; start += CELLS_PER_BATCH) {
    const batch = report.cells.slice(start, start + CELLS_PER_BATCH).map((cell) => detailsOf(cell, report));
    yield `${dataBlock(`details-${start / CELLS_PER_BATCH}`, batch)}\n`;
  }
  yield "</html>\n";
}

/** With no `<` in it, nothing in the data can end the element or open a comment. */
function dataBlock(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

function clientFile(name: string): string {
  return readFileSync(new URL(`client/${name}`, import.meta.url), "utf8");
}
