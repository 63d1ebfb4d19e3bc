import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

export interface View {
  /** Folders that look empty and files that cannot be read. All else on the machine is read-only. */
  hidden: string[];
  /** Paths that stay readable, also inside a hidden folder. */
  readable: string[];
  writable: string[];
}

type Mount = [target: string, ...options: string[]];

/** The arguments of `bwrap` that come before the program. The network stays, since the relay is on loopback. */
export function bubblewrapArguments({ hidden, readable, writable }: View): string[] {
  const real = [...new Set(hidden.filter(existsSync).map((entry) => realpathSync(entry)))];
  const hiddenFolders = real.filter((entry) => entry !== "/" && statSync(entry).isDirectory());
  const hiddenFiles = real.filter((entry) => statSync(entry).isFile());
  const isCovered = (entry: string): boolean => hiddenFolders.some((folder) => isInside(entry, folder));
  const shown = [...new Set(readable.filter(existsSync).flatMap(spellingsOf))].filter(isCovered);

  const mounts: Mount[] = [
    ...hiddenFolders.map((folder): Mount => [folder, "--tmpfs"]),
    ...outermost(shown, hiddenFolders).map(showReadOnly),
    ...hiddenFiles.map((file): Mount => [file, "--ro-bind", "/dev/null"]),
    ...writable.map((folder): Mount => [folder, "--bind", folder]),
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
  if (!statSync(program, { throwIfNoEntry: false })?.isFile()) return [];
  return [program, realpathSync(program)].flatMap((file) => {
    const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
    if (packages !== undefined) return packages;
    const folder = path.dirname(file);
    if (path.basename(folder) === "bin") return [folder, path.join(folder, "../lib")];
    const ownFiles = [file, path.join(folder, "package.json"), path.join(folder, "node_modules")];
    // A folder such as Downloads holds much besides the program.
    return path.dirname(folder) === home ? ownFiles : [folder, ...ownFiles];
  });
}

/** A path may lead through links, such as /home to /var/home, and may itself be one. */
function spellingsOf(entry: string): string[] {
  return [entry, path.join(realpathSync(path.dirname(entry)), path.basename(entry)), realpathSync(entry)];
}

/** A link stays one, since a script finds its imports beside its real file. */
function showReadOnly(entry: string): Mount {
  return lstatSync(entry).isSymbolicLink() ? [entry, "--symlink", realpathSync(entry)] : [entry, "--ro-bind", entry];
}

/** Leaves out a hidden folder itself, and what another readable folder already shows: it may be a link there. */
function outermost(shown: string[], hiddenFolders: string[]): string[] {
  const allowed = shown.filter((entry) => !hiddenFolders.includes(realpathSync(entry)));
  const shows = (folder: string, entry: string): boolean =>
    isInside(entry, folder) && !hiddenFolders.some((hidden) => isInside(entry, hidden) && isInside(hidden, folder));
  return allowed.filter((entry) => !allowed.some((folder) => shows(folder, entry)));
}

function isInside(entry: string, folder: string): boolean {
  return entry.startsWith(`${folder}/`);
}
