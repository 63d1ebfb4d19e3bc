import type { CodeCatalog } from "@seatrial/core";
import { explain } from "@seatrial/core/catalog";
import type { Leftover } from "@seatrial/runner";
import type { Terminal } from "./terminal.ts";

const MAX_LISTED = 50;

export function printLeftovers(
  terminal: Terminal,
  leftovers: Leftover[],
  codesOf: (suiteId: string) => CodeCatalog | undefined,
): void {
  for (const leftover of leftovers.slice(0, MAX_LISTED)) {
    const { suiteId, fixture, id, tag, code = "teardown_failed", subject = fixture, position } = leftover;
    const { meaning, nextStep } = explain({ code, subject }, codesOf(suiteId));
    const which = [id, `(tag ${tag}, suite ${suiteId})`].filter(Boolean).join(" ");
    terminal.line(["red", "  ✗ "], `${fixture} ${which}: ${code}`, [
      "dim",
      position === undefined ? "" : `  ${position}`,
    ]);
    terminal.line(`    ${meaning} ${nextStep}`);
  }
  if (leftovers.length > MAX_LISTED) terminal.line(`  … and ${leftovers.length - MAX_LISTED} more.`);
}
