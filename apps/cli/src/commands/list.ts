import { Console } from "node:console";
import { expandSuites, matchesId, selectCells } from "@seatrial/core/catalog";
import { loadCatalog } from "@seatrial/runner/suites";
import { installation } from "../installation.ts";
import { type SelectionOptions, surveyRequestOf } from "../selection.ts";
import { Terminal } from "../terminal/terminal.ts";
import { count } from "../terminal/words.ts";

export async function list(options: SelectionOptions & { json?: boolean }): Promise<number> {
  // What a suite file logs as it loads is not part of the list.
  globalThis.console = new Console(process.stderr);
  const { suites } = await loadCatalog(surveyRequestOf(options), installation);
  const all = expandSuites(suites);

  const isChosen = ({ id }: { id: string }): boolean => options.id?.some((glob) => matchesId(glob, id)) ?? true;
  const [cells, gaps] = [all.cells.filter(isChosen), all.gaps.filter(isChosen)];
  // For its error, which names the glob that matches nothing.
  if (cells.length + gaps.length === 0) selectCells(all, { ids: options.id });

  const terminal = new Terminal();
  if (options.json) {
    terminal.json({ cells, gaps });
    return 0;
  }
  const lines = cells.map(({ id, requires }) =>
    terminal.format(id, ["dim", requires.attended ? "  (needs a person)" : ""]),
  );
  terminal.stream.write(lines.map((line) => `${line}\n`).join(""));
  if (gaps.length > 0) terminal.line(["bold", "\nUnsupported"]);
  for (const { id, reason } of gaps) terminal.line(id, ["dim", `  ${reason}`]);
  terminal.line(["bold", `\n${count(cells.length, "cell")}, ${count(gaps.length, "gap")}`]);
  return 0;
}
