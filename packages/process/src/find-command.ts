import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/** The full path of an executable file. A name with a slash is a path; any other is looked up on PATH. */
export function findCommand(nameOrPath: string, searchPath: string = process.env.PATH ?? ""): string | undefined {
  // An empty entry would mean the current folder, which nobody asked to trust.
  const folders = nameOrPath.includes("/") ? ["."] : searchPath.split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(folder, nameOrPath)).find(isExecutableFile);
}

function isExecutableFile(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
