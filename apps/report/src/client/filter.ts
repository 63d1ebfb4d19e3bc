import type { Row } from "../dashboard/data.ts";
import { axisValue, causeOf, overview } from "./data.ts";
import { listIn, type View } from "./view.ts";

const searchTexts = new Map<Row, string>();

/** The rows that pass every filter but the status, which the chips count and apply last. */
export function matchingRows(view: View): Row[] {
  const words = (view.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const only = listIn(view, "only");
  const [cause, suite] = [view.get("cause"), view.get("suite")];
  const axes = axisFilters(view);
  return overview.rows.filter(
    (row) =>
      (cause === null || String(row.cause) === cause) &&
      (suite === null || overview.suites[row.suite]?.id === suite) &&
      (!only.includes("required") || !row.optional) &&
      (!only.includes("flaky") || row.flaky) &&
      axes.every(([axis, value]) => axisValue(row, axis) === value) &&
      words.every((word) => searchText(row).includes(word)),
  );
}

export function withStatus(rows: Row[], view: View): Row[] {
  const statuses = listIn(view, "status");
  return statuses.length === 0 ? rows : rows.filter((row) => statuses.includes(row.status));
}

export function axisFilters(view: View): [axis: string, value: string][] {
  return [...view].filter(([name]) => name.startsWith("where.")).map(([name, value]) => [name.slice(6), value]);
}

function searchText(row: Row): string {
  let text = searchTexts.get(row);
  if (text === undefined) {
    const { code = "", checkpoint = "", meaning = "" } = causeOf(row) ?? {};
    text = `${row.id} ${row.status} ${code} ${checkpoint} ${meaning} ${row.reason ?? ""}`.toLowerCase();
    searchTexts.set(row, text);
  }
  return text;
}
