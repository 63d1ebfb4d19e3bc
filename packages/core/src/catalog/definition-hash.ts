import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?["'](\.{1,2}(?:\/[^"'\n]*)?)["']/g;
const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".tsx", ".json"];

/**
 * A hash of a suite's file and of every file that it imports by a relative path, without running any of them.
 * It covers content alone, so that checkouts in other folders, or with other line ends, agree.
 */
export function hashDefinition(suiteFile: string): string {
  const digest = createHash("sha256");
  // Imports start from where a file really is, not from a link to it.
  const files = new Set([realpathSync(suiteFile)]);
  for (const file of files) {
    const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
    digest.update(`${source.length}:`).update(source);
    for (const [, specifier = ""] of source.matchAll(RELATIVE_IMPORT)) {
      const imported = candidatesFor(path.resolve(path.dirname(file), specifier)).find(isFile);
      if (imported !== undefined) files.add(realpathSync(imported));
    }
  }
  return digest.digest("hex");
}

function candidatesFor(target: string): string[] {
  const withExtensions = (stem: string): string[] => EXTENSIONS.map((extension) => stem + extension);
  return [target, target.replace(/js$/, "ts"), ...withExtensions(target), ...withExtensions(`${target}/index`)];
}

function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}
