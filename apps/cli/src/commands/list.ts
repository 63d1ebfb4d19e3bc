import { matchesId, selectCells } from "@seatrial/core/catalog";
import { survey } from "@seatrial/runner";
import { type SelectionOptions, surveyRequestOf } from "../selection.ts";
import { supervise } from "../supervision.ts";
import { Terminal } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";
import type { Invocation } from "../usage/invocation.ts";

export async function list(options: SelectionOptions & { json?: boolean }, invocation: Invocation): Promise<number> {
  // What a suite file prints as it loads is not part of the list, so it goes to stderr.
  const supervision = supervise(invocation, { json: true });
  const all = await survey(surveyRequestOf(options), supervision);

  const isChosen = ({ id }: { id: string }): boolean => options.id?.some((glob) => matchesId(glob, id)) ?? true;
  const [cells, gaps] = [all.cells.filter(isChosen), all.gaps.filter(isChosen)];
  const unmatched = options.id?.filter((glob) => ![...cells, ...gaps].some(({ id }) => matchesId(glob, id)));
  // For its error, which names the glob and suggests another.
  if (unmatched?.length) selectCells(all, { ids: unmatched });

  const terminal = new Terminal(process.stdout, supervision.redactor);
  if (options.json) {
    terminal.json({ cells, gaps });
    return 0;
  }
  const lines = cells.map(({ id, requires }) =>
    terminal.format(id, ["dim", requires.attended ? "  (needs a person)" : ""]),
  );
  terminal.stream.write(lines.map((line) => `${line}\n`).join(""));
  if (gaps.length > 0) terminal.line(["bold", "\nUnsupported"]);
  // The built-in suites have hundreds of gaps, for a few dozen reasons.
  const groups = Map.groupBy(gaps, ({ id, reason }) => (options.id ? id : `${id.split("/")[0]} ${reason}`));
  for (const [first, ...others] of groups.values()) {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    if (first) terminal.line(first.id + more, ["dim", `  ${first.reason}`]);
  }
  if (groups.size < gaps.length) terminal.line("With --id or --json, each gap is named.");
  terminal.line(["bold", `\n${count(cells.length, "cell")}, ${count(gaps.length, "gap")}`]);
  return 0;
}
