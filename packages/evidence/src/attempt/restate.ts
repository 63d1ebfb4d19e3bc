import { readFileSync } from "node:fs";
import { digestOf, replaceFile } from "../files.ts";
import { toJson } from "../stored.ts";
import { MANIFEST_FILE, type Manifest, RESULT_FILE } from "./manifest.ts";

/** Replaces the result of a verified attempt that no campaign's seal covers yet. Its other files keep their hashes. */
export function restateResult(folder: string, result: object): void {
  const text = toJson(result);
  const manifest: Manifest = JSON.parse(readFileSync(`${folder}/${MANIFEST_FILE}`, "utf8"));
  const files = manifest.files.map((file) => (file.name === RESULT_FILE ? { ...file, ...digestOf(text) } : file));
  replaceFile(`${folder}/${RESULT_FILE}`, text);
  replaceFile(`${folder}/${MANIFEST_FILE}`, toJson({ ...manifest, files }));
}
