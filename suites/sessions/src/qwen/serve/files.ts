import { randomUUID } from "node:crypto";
import { accessSync, constants } from "node:fs";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Cell, CellFailure } from "@seatrial/core/catalog";
import { defineFixture, type SetupContext } from "@seatrial/core/fixtures";
import type { HttpClient } from "@seatrial/core/http";
import { z } from "zod";
import type { Workspace } from "../../journey/driver.ts";

const MAX_FILE_BYTES = 2 ** 20;

type Files = Pick<Workspace, "pathOf" | "readFile">;

export const workFolder = defineFixture({
  name: "work-folder",
  async setup(context: SetupContext, parent: string) {
    const receipt = { id: `seatrial-${context.tag}`, parent };
    context.save(receipt);
    await mkdir(path.join(parent, receipt.id));
    return receipt;
  },
  recover: () => undefined,
  teardown: ({ parent, id }) => rm(path.join(parent, id), { recursive: true, force: true }),
});

/** The server has no route that deletes a file, so what is written on another machine stays, under this prefix. */
export const remoteFiles = defineFixture({
  name: "remote-files",
  setup: ({ tag }) => ({ id: `seatrial-${tag}-` }),
  recover: () => undefined,
  teardown: (_receipt, context) => context.retain(),
});

/** Reads from the disk where the server's workspace is on it, as a server is no witness to its own effects. */
export async function openFiles(
  cell: Cell<unknown>,
  http: HttpClient,
  workspace: string,
  isNear: boolean,
): Promise<Files> {
  if (isNear && isWritable(workspace)) {
    const folder = path.join(workspace, (await cell.create(workFolder, workspace)).id);
    const pathOf = (name: string): string => path.join(folder, name);
    // Behind a tunnel or in a container, the same path is another folder, in which every effect would look absent.
    const marker = randomUUID();
    await writeFile(pathOf("marker.txt"), marker);
    if (String(await readThrough(http, pathOf("marker.txt"))) === marker) {
      cell.record({ details: { effectsReadFrom: "disk" } });
      return { pathOf, readFile: (name) => readFromDisk(pathOf(name)) };
    }
  }
  const { id: prefix } = await cell.use(remoteFiles);
  const pathOf = (name: string): string => path.posix.join(workspace, prefix + name);
  cell.record({ details: { effectsReadFrom: "server" } });
  return { pathOf, readFile: (name) => readThrough(http, pathOf(name)) };
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function readFromDisk(file: string): Promise<Buffer | undefined> {
  const stats = await stat(file).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  if (stats === undefined) return undefined;
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new CellFailure("effect_wrong");
  return readFile(file);
}

async function readThrough(http: HttpClient, file: string): Promise<Buffer | undefined> {
  const response = await http.request(`/file?path=${encodeURIComponent(file)}`, { accept: [200, 404] });
  if (response.status === 200) {
    return Buffer.from(response.json(z.object({ content: z.string(), truncated: z.literal(false) })).content);
  }
  // Any other 404, such as a proxy's, proves no absence.
  response.json(z.object({ errorKind: z.literal("path_not_found") }));
  return undefined;
}
