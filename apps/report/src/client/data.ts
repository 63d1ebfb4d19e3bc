import { CELLS_PER_BATCH, type CellDetails, type Overview, type Row } from "../dashboard/data.ts";
import { oneLine } from "../words.ts";

const MAX_TEXT = 4000;

export const overview: Overview = JSON.parse(document.getElementById("overview")?.textContent ?? "");

/** Gives `undefined` for a gap, and for a cell whose part of the file has not loaded yet. */
export function detailsOf(row: Row): CellDetails | undefined {
  const index = overview.rows.indexOf(row);
  const batch = document.getElementById(`details-${Math.floor(index / CELLS_PER_BATCH)}`);
  if (!batch || document.readyState === "loading") return undefined;
  const clean = (_: string, value: unknown): unknown => (typeof value === "string" ? oneLine(value, MAX_TEXT) : value);
  return JSON.parse(batch.textContent, clean)[index % CELLS_PER_BATCH];
}

export function causeOf(row: Row): Overview["causes"][number] | undefined {
  return row.cause === undefined ? undefined : overview.causes[row.cause];
}

export function axisValue(row: Row, axis: string): string | undefined {
  return row.values?.[overview.suites[row.suite]?.axes.indexOf(axis) ?? -1];
}
