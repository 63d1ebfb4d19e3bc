import { columnsAt, readingsOf } from "../decode/columns.ts";
import { type Cut, cutInEscape, mend } from "../decode/cuts.ts";
import { EscapeList } from "../decode/escape-list.ts";
import { cutsInLists } from "../decode/list-cuts.ts";
import { LIST_MARGIN, type List, listsAt } from "../decode/list-runs.ts";
import { decodeList } from "../decode/lists.ts";
import { BASE64, HEX, holdsText, type Packing, unpack } from "../decode/packed.ts";
import { surroundings } from "../decode/surroundings.ts";
import { clusterAt, FULL_MARGIN, GLANCE, tokenEdge, unescapeCluster } from "../decode/unescape.ts";
import { View } from "../decode/view.ts";
import type { Anchors } from "./anchors.ts";
import { mayContinueLater, SURE_PIECE } from "./continuation.ts";
import { type Hit, NOTHING_PENDING, notePending, type Outcome } from "./outcome.ts";
import { BASE64_TEXT, HEX_TEXT } from "./signs.ts";
import { type Leads, sweep } from "./sweep.ts";
import { triage } from "./triage.ts";

export const ESCAPED = "escaped";
export const WRAPPED = "wrapped";
const MOST_LAYERS = 4;
/** Indented JSON has lone rows that end in a number. */
const FEWEST_IN_COLUMN = 3;
const NO_ESCAPES: ReadonlySet<number> = new Set();

/** What the decoders of each depth fill, shared by all redactors: a search is synchronous and calls no code of a user's. */
const decodedViews = Array.from({ length: MOST_LAYERS }, () => new View());
const escapeLists = Array.from({ length: MOST_LAYERS + 1 }, () => new EscapeList());

/** One view under search, and the view that its decoders fill. */
interface Level {
  anchors: Anchors;
  depth: number;
  view: View;
  decoded: View;
  outcome: Outcome;
}

/** Searches a view as it stands, then decodes what looks encoded and searches that in the same way. */
export function search(anchors: Anchors, view: View, isOpen: boolean, depth = 0): Outcome {
  const outcome: Outcome = { hits: [], clues: [], isOpen, pendingFrom: NOTHING_PENDING };
  const escapes = escapeLists[depth] as EscapeList;
  const leads = sweep(view, anchors, escapes, outcome);
  const { packed } = leads;
  const leadCount =
    escapes.count +
    escapes.strays.length +
    packed.length +
    leads.lists.length +
    leads.knownLists.length +
    leads.cellEnds.length;
  if (depth === MOST_LAYERS || leadCount === 0) return outcome;

  const level: Level = { anchors, depth, view, decoded: decodedViews[depth] as View, outcome };
  if (packed.length > 0) {
    searchPacked(level, leads, BASE64, BASE64_TEXT);
    searchPacked(level, leads, HEX, HEX_TEXT);
  }
  const lists = leads.lists.length > 0 ? leads.knownLists.concat(listsAt(view, leads.lists)) : leads.knownLists;
  if (lists.length > 0) searchLists(level, lists);
  if (lists.length + escapes.strays.length > 0) searchMended(level, lists, escapes.strays);
  if (leads.cellEnds.length > 0) searchColumns(level, leads.cellEnds);
  if (escapes.count > 0) searchEscapes(level, escapes);
  return outcome;
}

/**
 * Most escapes have nothing to do with a secret. Those that survive triage get a glance, and those with a part of a
 * secret near them are decoded with a wide margin.
 */
function searchEscapes(level: Level, escapes: EscapeList): void {
  const { anchors, depth, view, decoded, outcome } = level;
  const places = outcome.isOpen ? [...outcome.clues, view.length] : outcome.clues;
  const nearClues = places.length > 0 ? escapesNear(escapes, places) : NO_ESCAPES;
  for (const index of nearClues) escapes.suspect(index);
  triage(view, escapes, anchors);
  for (let index = 0; index < escapes.count;) {
    if (!escapes.isSuspect(index)) {
      index++;
      continue;
    }
    let cluster = clusterAt(view, escapes, index, GLANCE);
    // Text that is dense with escapes would be decoded twice for the sake of a glance.
    let needsMargin = cluster.end - cluster.start > 2 * FULL_MARGIN || escapes.isNeedless(index);
    for (let next = index; next < cluster.next && nearClues.size > 0; next++) needsMargin ||= nearClues.has(next);
    if (!needsMargin) {
      unescapeCluster(view, escapes, cluster, decoded);
      const seen = search(anchors, decoded, false, depth + 1);
      needsMargin = seen.hits.length + seen.clues.length > 0;
    }
    if (needsMargin) {
      cluster = clusterAt(view, escapes, index, FULL_MARGIN);
      unescapeCluster(view, escapes, cluster, decoded);
      searchDecoded(level, ESCAPED, cluster.end === view.length);
    }
    index = cluster.next;
  }
}

/** The indexes of the escapes within the full margin of any of the places. */
function escapesNear(escapes: EscapeList, places: readonly number[]): Set<number> {
  const near = new Set<number>();
  let index = 0;
  for (const place of places.toSorted((a, b) => a - b)) {
    for (; index < escapes.count && escapes.start(index) <= place + FULL_MARGIN; index++) {
      if (escapes.start(index) >= place - FULL_MARGIN) near.add(index);
    }
  }
  return near;
}

function searchPacked(level: Level, { packed, packedSigns }: Leads, packing: Packing, signs: readonly number[]): void {
  const { view, decoded, outcome } = level;
  const anySign = signs.reduce((all, sign) => all | sign);
  let decodedUntil = 0;
  for (let index = 0; index < packed.length; index++) {
    const at = packed[index] as number;
    const floor = decodedUntil;
    if (at < floor || !((packedSigns[index] as number) & anySign)) continue;
    for (let alignment = 0; alignment < packing.groupLength; alignment++) {
      const isFlagged = (packedSigns[index] as number) & (signs[alignment] as number);
      if (!isFlagged || !holdsText(view, packing, at + alignment)) continue;
      const textEnd = unpack(view, packing, at + alignment, floor - FULL_MARGIN, decoded);
      decodedUntil = Math.max(decodedUntil, textEnd);
      const { end } = decoded.sourceOf(decoded.length - 1);
      searchDecoded(level, packing.form, outcome.isOpen && mayContinueLater(view, Math.min(end + 1, view.length)));
    }
  }
}

function searchLists(level: Level, lists: readonly List[]): void {
  const { view, decoded, outcome } = level;
  // An escape may have cut a list short.
  for (const { start, end } of lists) outcome.clues.push(start, end - 1);
  for (const [notation, members] of Map.groupBy(lists, (list) => list.notation)) {
    for (const stretch of surroundings(view, members, LIST_MARGIN)) {
      if (notation.layout === "column" && stretch.members.length < FEWEST_IN_COLUMN) continue;
      decodeList(view, stretch, notation, decoded);
      searchDecoded(level, notation.form, stretch.end === view.length);
    }
  }
}

function searchMended(level: Level, lists: readonly List[], strays: readonly number[]): void {
  const { view, decoded } = level;
  // Of two cuts at one place the first counts, and a cut escape proves itself.
  const cuts: Cut[] = [...strays.flatMap((start) => cutInEscape(view, start) ?? []), ...cutsInLists(view, lists)];
  for (const { start, end, members } of surroundings(view, cuts, FULL_MARGIN)) {
    const stretch = { start: tokenEdge(view, start, -1) + 1, end: tokenEdge(view, end, 1) };
    const proven = members.filter((cut) => !cut.isGuess);
    for (const chosen of proven.length > 0 && proven.length < members.length ? [proven, members] : [members]) {
      mend(view, stretch, chosen, decoded);
      searchDecoded(level, WRAPPED, stretch.end === view.length, needsMending);
    }
  }
}

/** A shape that stands in the open was found before, and would only run on into the next row. */
function needsMending({ layers, isShape }: Hit): boolean {
  return !isShape || layers.length > 0;
}

function searchColumns(level: Level, cellEnds: readonly number[]): void {
  const { view, decoded } = level;
  for (const reading of columnsAt(view, cellEnds).flatMap(readingsOf)) {
    mend(view, reading, reading.members, decoded);
    searchDecoded(level, WRAPPED, reading.end + 1 >= view.length, provesWrap);
  }
}

/** A column of ids, once joined, can pass for a key or spell a short value. */
function provesWrap({ start, end, layers, isShape }: Hit): boolean {
  return (!isShape && end - start >= SURE_PIECE) || layers.some((layer) => layer !== ESCAPED && layer !== WRAPPED);
}

/** Searches what a decoder made, and restates the outcome in terms of the view that it came from. */
function searchDecoded(
  { anchors, depth, decoded, outcome }: Level,
  layer: string,
  reachesEnd: boolean,
  counts?: (hit: Hit) => boolean,
): void {
  const inner = search(anchors, decoded, outcome.isOpen && reachesEnd, depth + 1);
  for (const { start, end, label, layers, isShape } of counts ? inner.hits.filter(counts) : inner.hits) {
    const wrapped = [layer, ...layers];
    for (const source of decoded.sourcesOf({ start, end })) {
      outcome.hits.push({ start: source.start, end: source.end, label, layers: wrapped, isShape });
    }
  }
  for (const clue of inner.clues) outcome.clues.push(decoded.sourceOf(clue).start);
  if (inner.pendingFrom < decoded.length) notePending(outcome, decoded.sourceOf(inner.pendingFrom).start);
}
