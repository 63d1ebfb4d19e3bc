import path from "node:path";
import { writePrivateFile } from "@seatrial/core/campaign";
import { campaignJson, coverageJson, normalizedResults } from "./formats/json.ts";
import type { Report } from "./model/report.ts";
import type { Verdict } from "./model/verdict.ts";

export interface Written {
  /** The dashboard's path. */
  dashboard: string;
  verdict: Verdict;
  /** How many attempts and other sealed files are damaged or were edited. */
  invalid: number;
}

export function writeReports(report: Report, folder: string): Written {
  const lines = [report.verdict.sentence, ...report.cells.map((cell) => `${cell.status} ${cell.id}`)];
  const text = lines.join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const files = {
    "campaign.json": campaignJson(report),
    "coverage.json": coverageJson(report),
    "normalized-results.json": normalizedResults(report),
    "dashboard.html": [`<!doctype html><meta charset="utf-8"><title>Seatrial</title><pre>${text}</pre>`],
  };
  for (const [name, parts] of Object.entries(files)) writePrivateFile(path.join(folder, name), [...parts].join(""));
  return { dashboard: path.join(folder, "dashboard.html"), verdict: report.verdict, invalid: report.invalid };
}
