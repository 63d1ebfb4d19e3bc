import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { ProcessError, tolerate } from "../errors.ts";
import { markersIn } from "../marker.ts";
import type { ProcessEntry, ProcessTable } from "./types.ts";

const GONE = ["ENOENT", "ESRCH"];
const HIDDEN = [...GONE, "EACCES", "EPERM"];

export const procTable: ProcessTable = {
  identity() {
    if (tolerate(GONE, () => readlinkSync("/proc/self")) !== String(process.pid)) {
      throw new ProcessError("platform_unsupported", "/proc does not show this pid namespace. Mount its own /proc.");
    }
    return {
      bootId: readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim(),
      pidNamespace: readlinkSync("/proc/self/ns/pid"),
    };
  },
  read: (pid) => readEntry(pid, GONE),
  list: () =>
    readdirSync("/proc")
      .map(Number)
      .filter(Number.isInteger)
      .flatMap((pid) => readEntry(pid, HIDDEN) ?? []),
  markerReader() {
    const known = new Map<number, string[]>();
    const read = (pid: number): string[] =>
      markersIn(`${readOf(pid, "environ", HIDDEN)} ${readOf(pid, "cmdline", HIDDEN)}`);
    return (pid) => known.getOrInsertComputed(pid, read);
  },
  forkCount: () => Number(/^processes (\d+)$/m.exec(readFileSync("/proc/stat", "utf8"))?.[1] ?? 0),
  mayHaveReusedPids(forkCount) {
    // The kernel hands out pids in a circle. Half of it is left as a margin for the pids in use, which it skips.
    const circle = Number(readFileSync("/proc/sys/kernel/pid_max", "utf8"));
    return forkCount === 0 || procTable.forkCount() - forkCount > circle / 2;
  },
};

export function parseStat(stat: string): ProcessEntry {
  // The program's name, field 2, may itself hold spaces and brackets.
  const afterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const field = (position: number): number => Number(afterName[position - 3]);
  const hasOtherThreads = field(20) > 1;
  return {
    pid: Number.parseInt(stat, 10),
    parent: field(4),
    session: field(6),
    startTime: field(22),
    // The main thread can be a zombie while the others still hold files and ports.
    isZombie: (afterName[0] === "Z" || afterName[0] === "X") && !hasOtherThreads,
  };
}

function readEntry(pid: number, tolerated: readonly string[]): ProcessEntry | undefined {
  const stat = readOf(pid, "stat", tolerated);
  return stat ? parseStat(stat) : undefined;
}

function readOf(pid: number, file: string, tolerated: readonly string[]): string | undefined {
  return tolerate(tolerated, () => readFileSync(`/proc/${pid}/${file}`, "utf8"));
}
