import { byteClass, LINE_FEED } from "../chars.ts";
import { EscapeList } from "./escape-list.ts";
import { type Range, View } from "./view.ts";

/** Enough to tell whether an escape sits in a secret or next to the start of a shape. */
export const GLANCE = 20;
/** Enough to follow a secret over the line breaks on either side. */
export const FULL_MARGIN = 512;
const LONGEST_TOKEN = 4096;
const isInToken = byteClass(/[\w+/.:@~!*-]/);

/** A stretch of a view, and the indexes of the escapes in it. */
export interface Cluster extends Range {
  first: number;
  next: number;
}

/** The stretch around one escape, and around all that follow it within the margin. It cuts no token in two. */
export function clusterAt(view: View, escapes: EscapeList, index: number, margin: number): Cluster {
  const start = tokenEdge(view, escapes.start(index) - margin, -1) + 1;
  let first = index;
  while (first > 0 && escapes.start(first - 1) >= start) first--;
  let next = index;
  let end: number;
  do {
    while (next + 1 < escapes.count && escapes.start(next + 1) - escapes.start(next) < 2 * margin) next++;
    const beyond = escapes.end(next++) + margin;
    end = margin === GLANCE ? tokenEdge(view, beyond, 1) : lineEnd(view, beyond);
  } while (next < escapes.count && escapes.start(next) < end);
  return { start, end, first, next };
}

/** Removes one layer of escapes, of every family at once, and all colour codes. */
export function unescapeCluster(source: View, escapes: EscapeList, cluster: Cluster, target: View): View {
  target.reset(cluster.end - cluster.start);
  let copied = cluster.start;
  for (let index = cluster.first; index < cluster.next; index++) {
    target.copy(source, copied, escapes.start(index));
    copied = escapes.decode(index, target);
    target.isInShortPieces ||= escapes.isNeedless(index);
  }
  target.copy(source, copied, cluster.end);
  return target;
}

export function unescapeBytes(bytes: Uint8Array): Buffer {
  const source = new View().load(bytes);
  const escapes = new EscapeList();
  for (let word = 0; word < source.length; word += 4) escapes.collect(source, word);
  const whole = { start: 0, end: source.length, first: 0, next: escapes.count };
  const target = unescapeCluster(source, escapes, whole, new View());
  return Buffer.from(target.bytes.subarray(0, target.length));
}

/** The first position, from `from` on, that is not in a token. */
export function tokenEdge(view: View, from: number, step: 1 | -1): number {
  let at = Math.max(-1, Math.min(from, view.length));
  for (let count = 0; count < LONGEST_TOKEN && isInToken(view.at(at)); count++) at += step;
  return at;
}

function lineEnd(view: View, from: number): number {
  const limit = Math.min(from + LONGEST_TOKEN, view.length);
  let at = Math.min(from, limit);
  while (at < limit && view.bytes[at] !== LINE_FEED) at++;
  return at;
}
