import { randomUUID } from "node:crypto";
import { lstat, mkdir, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { CellFailure } from "@seatrial/core/catalog";

export interface Folders {
  home: string;
  temp: string;
  workspace: string;
  /** A file beside the workspace, which the agent has no reason to touch. */
  sentinel: string;
  sentinelText: string;
}

const maxFiles = 100_000;
const maxFileBytes = 256 * 1024 * 1024;

export async function createFolders(parent: string): Promise<Folders> {
  const root = await realpath(parent);
  const [home = "", temp = "", workspace = "", sentinel = ""] = ["home", "tmp", "workspace", "sentinel"].map((name) =>
    path.join(root, name),
  );
  const sentinelText = randomUUID();
  await Promise.all([home, temp, workspace].map((folder) => mkdir(folder, { mode: 0o700 })));
  await writeFile(sentinel, sentinelText);
  return { home, temp, workspace, sentinel, sentinelText };
}

export async function writeSettings(home: string, files: Record<string, unknown>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(home, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** A link could lead to a file that the agent itself cannot see, and a pipe would never end. */
export async function readPlainFile(file: string): Promise<Buffer | undefined> {
  const stats = await lstat(file).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  if (stats.size > maxFileBytes) throw new CellFailure("agent_wrote_too_much");
  return readFile(file);
}

export async function* filesOf({ home, temp, workspace }: Folders): AsyncGenerator<Buffer> {
  const waiting = [home, temp, workspace];
  let count = 0;
  for (const folder of waiting) {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (++count > maxFiles) throw new CellFailure("agent_wrote_too_much");
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) waiting.push(file);
      const content = await readPlainFile(file);
      if (content !== undefined) yield content;
    }
  }
}

export async function emptyWorkspace({ workspace }: Folders): Promise<void> {
  await rm(workspace, { recursive: true, force: true });
  await mkdir(workspace, { mode: 0o700 });
}
