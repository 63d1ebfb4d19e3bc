import { setImmediate as nextTurn } from "node:timers/promises";
import { processTable } from "./table/current.ts";
import type { ProcessEntry } from "./table/types.ts";

export interface Scan {
  entries: ProcessEntry[];
  markersOf(pid: number): readonly string[];
}

let upcoming: Promise<Scan> | undefined;

/** A look at all processes that begins after this call. Those who ask at the same time share one. */
export function nextScan(): Promise<Scan> {
  upcoming ??= nextTurn().then(() => {
    upcoming = undefined;
    return { entries: processTable().list(), markersOf: processTable().markerReader() };
  });
  return upcoming;
}
