// node tools/pack/src/main.ts tarballs | assemble | sync
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { assembleRoot } from "./assemble.ts";
import { rootManifest } from "./manifests.ts";
import { writeTarballs } from "./tarballs.ts";
import { manifestText, readWorkspace, type Workspace } from "./workspace.ts";

const TASKS: Record<string, (workspace: Workspace) => void> = {
  tarballs: (workspace) => console.log(writeTarballs(workspace).join("\n")),
  assemble: assembleRoot,
  sync: syncRootManifest,
};

try {
  const task = TASKS[process.argv[2] ?? ""];
  if (!task) throw new Error(`Name a task: ${Object.keys(TASKS).join(", ")}.`);
  task(readWorkspace());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

function syncRootManifest(workspace: Workspace): void {
  const { folder, manifest } = workspace.root;
  const derived = rootManifest(workspace);
  if (isDeepStrictEqual(derived, manifest)) return;
  writeFileSync(path.join(folder, "package.json"), manifestText(derived));
  execFileSync("pnpm", ["install", "--no-frozen-lockfile"], { cwd: folder });
  console.log("Brought package.json and pnpm-lock.yaml in step with the workspace. Commit both.");
}
