import type { Dirent } from "node:fs";
import { entriesOf, listFiles } from "../files.ts";

const ATTEMPT = /^attempt-[1-9]\d{0,8}(\.partial)?$/;
const MAX_DEPTH = 64;

export type Found =
  /** An attempt's folder with what is in it, or one whose writer died before the rename. */
  | { kind: "attempt" | "partial"; path: string; files: Map<string, boolean> }
  /** The plan or a run record. */
  | { kind: "record"; path: string; isFile: boolean }
  | { kind: "other"; path: string; isFile: boolean };

/** Visits everything in a campaign's folder, in the order of its names, and follows no link. */
export function walkCampaign(campaign: string, visit: (found: Found) => void): void {
  const walk = (prefix: string, entries: Dirent[], depth: number): void => {
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (!entry.isDirectory() || depth >= MAX_DEPTH) {
        const isRecord = path === "plan.json" || /^runs\/[^/]+\.json$/.test(path);
        visit({ kind: isRecord ? "record" : "other", path, isFile: entry.isFile() });
        continue;
      }
      const inside = entriesOf(`${campaign}/${path}`);
      const attempt = prefix.startsWith("cells/") ? ATTEMPT.exec(entry.name) : null;
      // An axis value may be called attempt-1 too, but its folder holds only folders.
      if (attempt && (inside.length === 0 || inside.some((item) => !item.isDirectory()))) {
        visit({ kind: attempt[1] ? "partial" : "attempt", path, files: listFiles(`${campaign}/${path}`, inside) });
      } else {
        walk(`${path}/`, inside, depth + 1);
      }
    }
  };
  walk("", entriesOf(campaign), 0);
}
