import path from "node:path";
import { writeInPieces } from "@seatrial/core/campaign";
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

export function writeReports(report: Report, folder: string): Written {
  for (const name of REPORT_FILES) writeInPieces(path.join(folder, name), FORMATS[name](report));
  return { dashboard: path.resolve(folder, "dashboard.html"), verdict: report.verdict, invalid: report.invalid };
}
