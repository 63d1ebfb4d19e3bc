import { isAlphanumeric } from "../chars.ts";
import { type Cut, cutAfter, ROW_END } from "./cuts.ts";
import { LIST_MARGIN, type List } from "./list-runs.ts";
import type { Notation } from "./notations.ts";
import { countBorders, lineBreakFrom } from "./rows.ts";
import { type Stretch, surroundings } from "./surroundings.ts";
import type { Range, View } from "./view.ts";

const COMMA = 0x2c;
const ITEM_HEAD = new RegExp(
  String.raw`(?<=[\da-fx])${ROW_END}(?<=(?:(\w{1,6})[ +,:"'-]{1,4}|\[["']?)([\da-fx]{1,3}))`,
  "gi",
);
const LIST_ROW_END =
  /(?<=[\da-fx,:"'-]|["'](?:.|[\x80-\xff]{2,4}))(?= ?\r?\n|(['"]) ?\+\r?\n| {1,80}(?:\||\xe2[\x94\x95]))/gi;
/** A quoted character, or an index, that the row does not finish. */
const OPEN_ITEM = /[,[] ?["'](?:.|[\x80-\xff]{2,4}|\d+"?)?$/;
/** What would pass for an item, or for the end of a string. */
const MISLEADING = /[\d"']|\b[a-f]+\b/i;
const ITEM_TAIL = /[\da-fx]{1,3}(?![\w.])/iy;
/** Away from its colon, the index in `"12":104` would pass for an item. */
const BREAK_IN_INDEX = /\r?\n *(?=(?:\d{0,5}")?:\d)/g;
/** Decimal items differ in length. Others are as long as the one before. */
const LONGEST_DECIMAL = 3;
const HEX_LITERAL = /^0x..$/;

/** Where wraps cut the lists. */
export function cutsInLists(view: View, lists: readonly List[]): Cut[] {
  const inLayout = (layout: Notation["layout"]): Stretch<List>[] => {
    const members = lists.filter(({ notation }) => notation.layout === layout);
    return surroundings(view, members, LIST_MARGIN);
  };
  return [
    ...inLayout("row").flatMap((list) => [...cutsInItems(view, list), ...cutsBetweenItems(view, list, false)]),
    ...inLayout("quoted").flatMap((list) => cutsBetweenItems(view, list, true)),
  ];
}

function cutsInItems(view: View, list: Range): Range[] {
  const text = view.string.slice(list.start, list.end);
  const cuts = Array.from(text.matchAll(BREAK_IN_INDEX), ({ index, 0: lineBreak }) => ({
    start: list.start + index,
    end: list.start + index + lineBreak.length,
  }));
  let wholeRows = 0;
  for (const head of text.matchAll(ITEM_HEAD)) {
    const [, quote, previous = "", digits = ""] = head;
    const end = list.start + head.index;
    const cut = cutAfter(view, end - digits.length, end, quote);
    if (!cut) continue;
    ITEM_TAIL.lastIndex = cut.end;
    const tail = ITEM_TAIL.exec(view.string)?.[0];
    if (!tail) continue;
    const item = digits + tail;
    if (item.length <= Math.max(LONGEST_DECIMAL, previous.length) || HEX_LITERAL.test(item)) cuts.push(cut);
    else if (view.at(end - digits.length - 1) === COMMA) wholeRows++;
  }
  // A wrap would not swallow a comma, so these are the rows of a table.
  return wholeRows > cuts.length ? [] : cuts;
}

/** The cuts at the other row ends of a list: those whose prefix could pass for items, and those inside quotes. */
function cutsBetweenItems(view: View, list: Stretch<Range>, isQuoted: boolean): Cut[] {
  const cuts: Cut[] = [];
  let cells: Set<number> | undefined;
  for (const { index, 1: quote } of view.string.slice(list.start, list.end).matchAll(LIST_ROW_END)) {
    const end = list.start + index;
    const cut = cutAfter(view, end - 1, end, quote);
    if (!cut) continue;
    const mayCutItem = OPEN_ITEM.test(view.string.slice(Math.max(0, end - 8), end));
    if (!mayCutItem && !MISLEADING.test(view.string.slice(cut.start, cut.end))) continue;
    cells ??= new Set(list.members.map(({ start }) => cellOf(view, start)));
    const cell = cellOf(view, end);
    // What stands before a row's first border is its prefix.
    if (!cells.has(cell) || (cell === 0 && countBorders(view, end, lineBreakFrom(view, end, 1)) > 0)) continue;
    const leavesSpace = !isQuoted && isAlphanumeric(view.at(end - 1)) && isAlphanumeric(view.at(cut.end));
    cuts.push({ ...cut, leavesSpace, isGuess: true });
  }
  return cuts;
}

function cellOf(view: View, position: number): number {
  return countBorders(view, lineBreakFrom(view, position - 1, -1, true) + 1, position);
}
