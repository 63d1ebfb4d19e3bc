import { globSync } from "node:fs";
import path from "node:path";
import type { KnipConfig } from "knip";
import { readWorkspace } from "./tools/pack/src/workspace.ts";

const { root, cli } = readWorkspace();

// Knip finds each package's entries in its manifest, and maps `dist` back to `src` through its tsconfig.
// It misses these files, which something starts or loads by path.
const STARTED_BY_PATH = [
  "{apps,packages,suites}/*/test/**/{fakes,doubles,suites}/*.{ts,mjs}",
  ...Object.values(cli.manifest.imports ?? {}).map((file) => file.replace(/^\.\/dist(.*)js$/, "apps/cli/src$1ts")),
  "tools/{bench,real}/src/main.ts",
  "tools/bench/src/benchmarks/*/{main,servers}.ts",
  "*/*/test/**/*suite.{ts,mts,mjs}",
  "tools/repo/src/write-codes-page.ts",
];

const USED_WITHOUT_AN_IMPORT: Record<string, string[]> = {
  // The root repeats these for installs from a git URL.
  ".": Object.keys(root.manifest.dependencies ?? {}),
  // Built-in suites are resolved to files.
  "apps/cli": ["@seatrial/suite-agents"],
  // An example in its README.
  "packages/redaction": ["pino"],
  "tools/bench": ["@playwright/test"],
  "tools/pack": ["@arethetypeswrong/cli"],
};

const cwd = import.meta.dirname;
const started = globSync(STARTED_BY_PATH, { cwd });
const folders = [".", ...globSync("{apps,packages,suites,tools}/*/package.json", { cwd }).map(path.dirname)];

function settingsOf(folder: string) {
  const entry = started.filter((file) => file.startsWith(`${folder}/`)).map((file) => path.relative(folder, file));
  return { entry, ignoreDependencies: USED_WITHOUT_AN_IMPORT[folder] ?? [] };
}

export default {
  workspaces: Object.fromEntries(folders.map((folder) => [folder, settingsOf(folder)])),
  ignoreBinaries: ["bwrap", "micromamba", "unshare"],
  // These are resolved to files too.
  ignoreIssues: { "apps/cli/package.json": ["subpaths"], "package.json": ["subpaths"] },
} satisfies KnipConfig;
