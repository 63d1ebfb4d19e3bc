import { isFromHere, isFromThisBoot } from "./proof.ts";
import { type Intent, keyOf, type Sighting } from "./record.ts";
import type { Scan } from "./scan.ts";
import { processTable } from "./table/current.ts";
import type { ProcessEntry } from "./table/types.ts";

/**
 * The running processes that belong to a record: those with its proofs or its marker, their children, and the other
 * members of sessions that any of them founded. Never the calling process or the launcher.
 */
export function findOwned(intent: Intent, allSightings: Sighting[], scan: Scan): ProcessEntry[] {
  const sightings = allSightings.filter(({ proof }) => isFromHere(proof) && isFromThisBoot(proof));
  const candidates = scan.entries.filter((entry) => couldBeOwned(entry, intent));
  const proven = new Set(sightings.map(({ proof }) => keyOf(proof)));
  const isMarked = ({ pid }: ProcessEntry): boolean => scan.markersOf(pid).includes(intent.marker);

  const byParent = Map.groupBy(candidates, (entry) => entry.parent);
  const bySession = Map.groupBy(scan.entries, (entry) => entry.session);
  const owned = new Set(candidates.filter((entry) => proven.has(keyOf(entry)) || isMarked(entry)));

  function takeSession(session: number): void {
    const members = bySession.get(session) ?? [];
    const leader = members.find(({ pid }) => pid === session);
    const isFoundedByUs = leader ? owned.has(leader) : members.every((member) => couldBeOwned(member, intent));
    if (!isFoundedByUs || session <= 1 || session === intent.launcherSession) return;
    bySession.delete(session);
    for (const member of members) if (couldBeOwned(member, intent)) owned.add(member);
  }

  // A session keeps its dead founder's pid as its id, which proves something only until pids can have been reused.
  for (const { proof, forkCount } of sightings) {
    if (bySession.has(proof.pid) && !processTable().mayHaveReusedPids(forkCount)) takeSession(proof.pid);
  }
  // Iterating a Set also visits what is added on the way.
  for (const entry of owned) {
    for (const child of byParent.get(entry.pid) ?? []) owned.add(child);
    takeSession(entry.session);
  }
  return [...owned].filter((entry) => !entry.isZombie);
}

function couldBeOwned(entry: ProcessEntry, { launcher }: Intent): boolean {
  return entry.pid !== process.pid && entry.startTime >= launcher.startTime && keyOf(entry) !== keyOf(launcher);
}
