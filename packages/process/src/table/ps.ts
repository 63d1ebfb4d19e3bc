import { execFileSync, spawnSync } from "node:child_process";
import { errorCode, ProcessError } from "../errors.ts";
import { markersIn } from "../marker.ts";
import type { ProcessEntry, ProcessTable } from "./types.ts";

const COLUMNS = ["pid", "ppid", "pgid", "stat", "lstart"].flatMap((column) => ["-o", `${column}=`]);
const WITH_ENVIRONMENT = process.platform === "darwin" ? "-E" : "e";
const LIMITS = { encoding: "utf8", timeout: 10_000, maxBuffer: 256 * 1024 * 1024 } as const;

export const psTable: ProcessTable = {
  identity: () => ({
    bootId: execFileSync("/usr/sbin/sysctl", ["-n", "kern.bootsessionuuid"], LIMITS).trim(),
    pidNamespace: "",
  }),
  read: (pid) => ps([...COLUMNS, "-p", String(pid)]).map(parsePsLine)[0],
  list: () => ps([...COLUMNS, "-A"]).map(parsePsLine),
  markerReader() {
    const lines = ps([WITH_ENVIRONMENT, "-ww", "-o", "pid=", "-o", "command=", "-A"]);
    const markers = new Map(lines.map((line) => [Number.parseInt(line, 10), markersIn(line)]));
    return (pid) => markers.get(pid) ?? [];
  },
  forkCount: () => 0,
  mayHaveReusedPids: () => true,
};

export function parsePsLine(line: string): ProcessEntry {
  const [pid, parent, group, state = "", ...started] = line.trim().split(/\s+/);
  return {
    pid: Number(pid),
    parent: Number(parent),
    session: Number(group),
    startTime: Date.parse(`${started.join(" ")} UTC`) / 1000,
    isZombie: state.startsWith("Z"),
  };
}

function ps(args: string[]): string[] {
  const { pid, status, stdout, stderr, error } = spawnSync("/bin/ps", args, {
    ...LIMITS,
    env: { LC_ALL: "C", TZ: "UTC" },
  });
  const foundNothing = status === 1 && stderr === "";
  if (status !== 0 && !foundNothing) {
    throw new ProcessError("proof_unavailable", `/bin/ps failed (${errorCode(error)}). Check that it runs here.`);
  }
  return stdout.split("\n").filter((line) => line !== "" && Number.parseInt(line, 10) !== pid);
}
