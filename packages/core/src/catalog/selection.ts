import { didYouMean } from "../common/did-you-mean.ts";
import { UsageError } from "../common/errors.ts";
import type { Expansion, SuiteCell } from "./matrix.ts";

export interface Selection {
  /** Globs of cell ids. With none, every cell is selected. */
  ids?: readonly string[];
  /** Leaves out the cells that need a person. */
  unattendedOnly?: boolean;
}

/** `*` matches within one part of the id. A bare prefix, or a closing `/*`, matches everything below it. */
export function matchesId(glob: string, id: string): boolean {
  const parts = id.split("/");
  return partsOf(glob).every((pattern, index) => matchesPart(pattern, parts[index]));
}

/** The ids of the selected cells. A glob that selects nothing is an error, as it is most likely a typo. */
export function selectCells(catalog: Omit<Expansion, "axes">, { ids = [], unattendedOnly }: Selection): Set<string> {
  const offered = catalog.cells.filter((cell) => !(unattendedOnly && cell.requires.attended));
  const chosen = ids.length === 0 ? offered : ids.flatMap((glob) => cellsMatching(glob, offered, catalog));
  if (chosen.length === 0) throw new UsageError("The selection has no supported cell. `seatrial list` shows why.");
  return new Set(chosen.map((cell) => cell.id));
}

function cellsMatching(glob: string, cells: SuiteCell[], { gaps }: Pick<Expansion, "gaps">): SuiteCell[] {
  const matching = cells.filter((cell) => matchesId(glob, cell.id));
  if (matching.length > 0) return matching;
  const gap = gaps.find(({ id }) => matchesId(glob, id));
  if (gap) throw new UsageError(`--id ${glob} matches only what is unsupported. ${gap.id}: ${gap.reason}`);
  throw new UsageError(`--id ${glob} matches no cell.${suggestId(glob, cells)} \`seatrial list\` shows them all.`);
}

export function suggestId(glob: string, cells: readonly { id: string }[]): string {
  const patterns = partsOf(glob);
  const likeTheGlob = (id: string): string =>
    id
      .split("/", patterns.length)
      .map((part, index) => (patterns[index] === "*" ? "*" : part))
      .join("/");
  return didYouMean(glob, new Set(cells.map((cell) => likeTheGlob(cell.id))));
}

function partsOf(glob: string): string[] {
  return glob.trim().replace(/\/$/, "").split("/");
}

/** Takes the pieces between the stars from left to right, which needs no backtracking. */
function matchesPart(pattern: string, part: string | undefined): boolean {
  if (part === undefined) return false;
  if (!pattern.includes("*")) return pattern === part;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!part.startsWith(first)) return false;
  let position = first.length;
  for (const piece of middle) {
    const found = part.indexOf(piece, position);
    if (found === -1) return false;
    position = found + piece.length;
  }
  return part.slice(position).endsWith(last);
}
