import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

export interface View {
  /** Folders that look empty and files that cannot be read. All else on the machine is read-only. */
  hidden: string[];
  /** Paths that stay readable, also inside a hidden folder. */
  readable: string[];
  writable: string[];
}

/** The arguments of `bwrap` that come before the program. The network stays, since the relay is on loopback. */
export function bubblewrapArguments({ hidden, readable, writable }: View): string[] {
  const real = [...new Set(hidden.filter(existsSync).map((entry) => realpathSync(entry)))];
  const hiddenFolders = real.filter((entry) => entry !== "/" && statSync(entry).isDirectory());
  const hiddenFiles = real.filter((entry) => statSync(entry).isFile());
  const isCovered = (entry: string): boolean => hiddenFolders.some((folder) => isInside(entry, folder));
  const shown = [...new Set(readable)].filter((entry) => existsSync(entry) && isCovered(entry));

  const mounts: [target: string, ...options: string[]][] = [
    ...hiddenFolders.map((folder): [string, string] => [folder, "--tmpfs"]),
    ...outermost(shown, hiddenFolders).map((entry): [string, string, string] => [entry, "--ro-bind", entry]),
    ...hiddenFiles.map((file): [string, string, string] => [file, "--ro-bind", "/dev/null"]),
    ...writable.map((folder): [string, string, string] => [folder, "--bind", folder]),
  ];
  // A deeper mount must come later, or the one above would cover it.
  mounts.sort(([first], [second]) => first.length - second.length);
  // /tmp is the agent's own and vanishes with it. Too many programs need it.
  const sealed = hiddenFolders.filter((folder) => folder !== "/tmp");
  return [
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    ...["--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"],
    ...mounts.flatMap(([target, ...options]) => [...options, target]),
    ...sealed.flatMap((folder) => ["--remount-ro", folder]),
  ];
}

/** What a program needs of the place where it is installed, which is often in the user's home. */
export function installationOf(program: string, home: string): string[] {
  return [program, realpathSync(program)].flatMap((file) => {
    const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
    if (packages !== undefined) return packages;
    const folder = path.dirname(file);
    if (path.basename(folder) === "bin") return [folder, path.join(folder, "../lib")];
    // A folder such as Downloads holds much besides the program.
    return path.dirname(folder) === home ? file : [folder, file];
  });
}

/** Leaves out a hidden folder itself, and what another readable folder already shows: it may be a link there. */
function outermost(shown: string[], hiddenFolders: string[]): string[] {
  const allowed = shown.filter((entry) => !hiddenFolders.includes(entry));
  const shows = (folder: string, entry: string): boolean =>
    isInside(entry, folder) && !hiddenFolders.some((hidden) => isInside(entry, hidden) && isInside(hidden, folder));
  return allowed.filter((entry) => !allowed.some((folder) => shows(folder, entry)));
}

function isInside(entry: string, folder: string): boolean {
  return entry.startsWith(`${folder}/`);
}
