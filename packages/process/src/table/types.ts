export interface ProcessEntry {
  pid: number;
  parent: number;
  /** The session's id. Where only `ps` is available, the process group's. */
  session: number;
  startTime: number;
  isZombie: boolean;
}

/** What an operating system tells about its processes. A failure to read is thrown, never taken for absence. */
export interface ProcessTable {
  identity(): { bootId: string; pidNamespace: string };
  read(pid: number): ProcessEntry | undefined;
  list(): ProcessEntry[];
  /** Gives the markers in a process's environment or command line. It remembers, so take a new one for each scan. */
  markerReader(): (pid: number) => readonly string[];
  /** How many processes were started since boot, or 0 where that is unknown. */
  forkCount(): number;
  /** False only when too few processes were started since `forkCount` for any pid to have come round again. */
  mayHaveReusedPids(forkCount: number): boolean;
}
