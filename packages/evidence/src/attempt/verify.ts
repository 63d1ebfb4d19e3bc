import { type Digest, type Document, digestFile, listFiles, MiB, readDocument } from "../files.ts";
import type { Problem } from "../stored.ts";
import { MANIFEST_FILE, MAX_MANIFEST_BYTES, type Manifest, parseManifest, RESULT_FILE } from "./manifest.ts";

const MAX_RESULT_BYTES = 64 * MiB;
const MAX_ATTACHMENT_BYTES = 4096 * MiB;

export interface AttemptCheck {
  manifest?: Manifest;
  manifestSha256?: string;
  /** The text of `result.json`, if it is as the manifest says: the very bytes that were hashed. */
  result?: string;
  problems: Problem[];
}

/** What is in an attempt's folder, with its two documents if they have been read already. */
export interface AttemptContents {
  files: Map<string, boolean>;
  manifest?: Document;
  result?: Document;
}

/** Compares an attempt's folder with its manifest. */
export function verifyAttempt(folder: string): AttemptCheck {
  return checkAttempt(folder, { files: listFiles(folder) });
}

/** Only what was found in the folder is opened, so no name in a manifest can lead out of it. */
export function checkAttempt(folder: string, contents: AttemptContents, sealedSha256?: string): AttemptCheck {
  const found = contents.files;
  if (!found.has(MANIFEST_FILE)) return { problems: [{ kind: "missing", path: MANIFEST_FILE }] };
  const manifestFile = `${folder}/${MANIFEST_FILE}`;
  const stored = found.get(MANIFEST_FILE)
    ? (contents.manifest ?? readDocument(manifestFile, MAX_MANIFEST_BYTES))
    : undefined;
  const isAsSealed = sealedSha256 === undefined || stored?.sha256 === sealedSha256;
  const manifest = stored && isAsSealed ? parseManifest(stored.text, manifestFile) : undefined;
  const check: AttemptCheck = { manifest, manifestSha256: stored?.sha256, result: undefined, problems: [] };
  if (!manifest?.files.some((file) => file.name === RESULT_FILE)) {
    return { ...check, problems: [{ kind: "changed", path: MANIFEST_FILE }] };
  }

  const readListed = (name: string, size: number): (Digest & { text?: string }) | undefined =>
    name === RESULT_FILE
      ? (contents.result ?? readDocument(`${folder}/${name}`, Math.min(size, MAX_RESULT_BYTES)))
      : digestFile(`${folder}/${name}`, Math.min(size, MAX_ATTACHMENT_BYTES));

  const unlisted = new Set(found.keys());
  unlisted.delete(MANIFEST_FILE);
  for (const { name, size, sha256 } of manifest.files) {
    if (!unlisted.delete(name)) {
      check.problems.push({ kind: "missing", path: name });
      continue;
    }
    const actual = found.get(name) ? readListed(name, size) : undefined;
    if (actual?.sha256 !== sha256 || actual.size !== size) check.problems.push({ kind: "changed", path: name });
    else if (name === RESULT_FILE) check.result = actual.text;
  }
  for (const name of unlisted) check.problems.push({ kind: "added", path: name });
  return check;
}
