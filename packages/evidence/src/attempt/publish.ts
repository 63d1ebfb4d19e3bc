import { chmodSync, copyFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { EvidenceError, systemCode } from "../errors.ts";
import { type Digest, digestFile, digestOf, PRIVATE_FILE, PRIVATE_FOLDER } from "../files.ts";
import { toJson } from "../stored.ts";
import type { Held } from "./clean.ts";
import { MANIFEST_FILE, MANIFEST_SCHEMA, type Manifest, type StageReport } from "./manifest.ts";

export interface Attachment {
  name: string;
  held: Held;
  private: boolean;
}

/** Builds the folder beside its place and renames it, so an attempt is either whole or absent. */
export function publish(attemptFolder: string, attachments: Attachment[], report: StageReport): Manifest {
  const partial = `${path.resolve(attemptFolder)}.partial`;
  if (mkdirSync(partial, PRIVATE_FOLDER) === undefined) {
    rmSync(partial, { recursive: true });
    mkdirSync(partial, PRIVATE_FOLDER);
  }
  try {
    const files = attachments.map((file) => ({ name: file.name, ...write(partial, file), private: file.private }));
    const manifest: Manifest = { schema: MANIFEST_SCHEMA, version: 1, files, ...report };
    writeFileSync(`${partial}/${MANIFEST_FILE}`, toJson(manifest), PRIVATE_FILE);
    // A folder that has anything in it cannot be renamed over.
    renameSync(partial, attemptFolder);
    return manifest;
  } catch (error) {
    rmSync(partial, { recursive: true, force: true });
    if (systemCode(error) !== "ENOTEMPTY" && systemCode(error) !== "EEXIST") throw error;
    throw new EvidenceError("attempt_exists", `${attemptFolder} exists, and is never rewritten. Use a new folder.`);
  }
}

function write(folder: string, { name, held }: Attachment): Digest {
  const file = `${folder}/${name}`;
  if (name.includes("/")) mkdirSync(path.dirname(file), PRIVATE_FOLDER);
  if ("text" in held) {
    writeFileSync(file, held.text, PRIVATE_FILE);
    return digestOf(held.text);
  }
  copyFileSync(held.file, file);
  chmodSync(file, PRIVATE_FILE.mode);
  const digest = digestFile(file, Number.POSITIVE_INFINITY);
  if (!digest) throw Object.assign(new Error(`${file} could not be read back.`), { code: "EIO" });
  return digest;
}
