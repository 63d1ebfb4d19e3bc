import { globSync, readFileSync } from "node:fs";
import path from "node:path";

const LIBRARIES = ["core", "browser", "evidence", "oracle", "process", "provider", "redaction"];

/** The `@seatrial/*` packages that each folder's source may import. `apps/cli` may import any. */
const ALLOWED: Record<string, string[]> = {
  "apps/report": ["core", "evidence", "process"],
  "apps/practice": [],
  suites: LIBRARIES,
  "packages/runner": ["core", "evidence", "process", "redaction"],
  "packages/queue": ["core"],
  "packages/provider": ["redaction"],
  "packages/browser": ["process", "redaction"],
  "packages/evidence": ["redaction"],
};

/** One line for each import that points up the map, or reaches into another package by path. */
export function findForbiddenImports(root: string): string[] {
  return globSync("{apps,packages,suites}/*/src/**/*.{ts,tsx}", { cwd: root }).flatMap((file) => {
    const source = readFileSync(path.join(root, file), "utf8");
    return [...source.matchAll(/\b(?:from |import |import\()"([^"]+)"/g)]
      .map(([, specifier = ""]) => specifier)
      .filter((specifier) => !isAllowed(file, specifier))
      .map((specifier) => `${file} may not import ${specifier}`);
  });
}

function isAllowed(file: string, specifier: string): boolean {
  const [group = "", name] = file.split("/");
  const folder = `${group}/${name}`;
  if (specifier.startsWith(".")) return path.join(path.dirname(file), specifier).startsWith(`${folder}/`);
  const imported = /^@seatrial\/([^/]+)/.exec(specifier)?.[1];
  if (imported === undefined || folder === "apps/cli") return true;
  return (ALLOWED[folder] ?? ALLOWED[group] ?? []).includes(imported);
}
