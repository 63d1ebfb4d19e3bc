import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dashboardHtml } from "./dashboard/page.ts";
import { ctrfJson } from "./formats/ctrf.ts";
import { campaignJson, coverageJson, normalizedResults } from "./formats/json.ts";
import { junitXml } from "./formats/junit.ts";
import { summaryMarkdown } from "./formats/summary.ts";
import { REPORT_FILES, type ReportFile } from "./layout.ts";
import type { Report } from "./model/report.ts";
import type { Verdict } from "./model/verdict.ts";

export interface Written {
  /** The dashboard's path. */
  dashboard: string;
  verdict: Verdict;
  /** How many attempts and other sealed files are damaged or were edited. */
  invalid: number;
}

const FORMATS: Record<ReportFile, (report: Report) => Iterable<string>> = {
  "campaign.json": campaignJson,
  "coverage.json": coverageJson,
  "normalized-results.json": normalizedResults,
  "junit.xml": junitXml,
  "ctrf.json": ctrfJson,
  "summary.md": summaryMarkdown,
  "dashboard.html": dashboardHtml,
};

const FLUSH_LENGTH = 64 * 1024;

export function writeReports(report: Report, folder: string): Written {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of REPORT_FILES) writeInPieces(path.join(folder, name), FORMATS[name](report));
  return { dashboard: path.resolve(folder, "dashboard.html"), verdict: report.verdict, invalid: report.invalid };
}

/** No report is ever whole in memory. The rename replaces a link of that name, where a write would follow it. */
function writeInPieces(file: string, pieces: Iterable<string>): void {
  const partial = `${file}.${process.pid}.partial`;
  rmSync(partial, { force: true });
  const descriptor = openSync(partial, "wx", 0o600);
  try {
    let pending = "";
    for (const piece of pieces) {
      pending += piece;
      if (pending.length < FLUSH_LENGTH) continue;
      writeFileSync(descriptor, pending);
      pending = "";
    }
    writeFileSync(descriptor, pending);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
