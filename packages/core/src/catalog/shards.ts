import type { SuiteCell } from "./matrix.ts";

/**
 * Gives each cell its shard, from 1. The answer depends on the cells alone, so every machine finds the same one.
 * Cells that share a lock stay together, as shards cannot see each other; a `local:` lock binds only one host anyway.
 */
export function assignShards(cells: readonly SuiteCell[], count: number): Map<string, number> {
  const sizes = new Array<number>(count).fill(0);
  const shards = new Map<string, number>();
  for (const group of groupsByLock(cells).sort((first, second) => second.length - first.length)) {
    const emptiest = sizes.indexOf(Math.min(...sizes));
    sizes[emptiest] = (sizes[emptiest] ?? 0) + group.length;
    for (const cell of group) shards.set(cell.id, emptiest + 1);
  }
  return shards;
}

function groupsByLock(cells: readonly SuiteCell[]): SuiteCell[][] {
  const holders = new Map<string, SuiteCell[]>();
  for (const cell of cells) {
    for (const lock of cell.locks.filter((name) => !name.startsWith("local:"))) {
      holders.getOrInsert(lock, []).push(cell);
    }
  }
  const ungrouped = new Set(cells);
  const groups: SuiteCell[][] = [];
  for (const first of ungrouped) {
    const group = new Set([first]);
    for (const member of group) {
      ungrouped.delete(member);
      for (const lock of member.locks) {
        for (const holder of holders.get(lock) ?? []) group.add(holder);
        holders.delete(lock);
      }
    }
    groups.push([...group]);
  }
  return groups;
}
