import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { CellFailure, problemOf } from "@seatrial/core/catalog";
import type { Content } from "@seatrial/oracle";
import type { ReconnectDriver, Site } from "./driver.ts";

const MAX_FILE_BYTES = 2 ** 20;

/** The only folder in which the agent is asked to write. */
export function workFolderOf(siteFolder: string): string {
  return path.posix.join(siteFolder, "work");
}

export async function makeLocalSite(folder: string): Promise<Site> {
  for (const made of [folder, workFolderOf(folder)]) await mkdir(made, { mode: 0o700 });
  return { folder, isLocal: true };
}

/** The journey's own view of a site's files. */
export interface Observer {
  plant(file: string, content: string): Promise<unknown>;
  look(file: string): Promise<Content>;
}

/** Goes through the server only where there is no other way, as a server is no witness to its own work. */
export function observerOf({ isLocal }: Site, driver: ReconnectDriver): Observer {
  if (isLocal) return { plant: writeFile, look: lookOnDisk };
  return {
    plant: (file, content) => driver.write(file, content),
    look: (file) =>
      driver.read(file).then(
        ({ content }) => content,
        (error) => (problemOf(error)?.code === "tool_failed" ? undefined : Promise.reject(error)),
      ),
  };
}

async function lookOnDisk(file: string): Promise<Content> {
  const stats = await stat(file).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  if (stats === undefined) return undefined;
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new CellFailure("file_bytes_wrong");
  return readFile(file);
}
