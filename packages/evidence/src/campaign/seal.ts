import { rmSync } from "node:fs";
import { MANIFEST_FILE } from "../attempt/manifest.ts";
import { digestOf, readDocument, replaceFile } from "../files.ts";
import { toJson } from "../stored.ts";
import { MAX_RECORD_BYTES, readSeal, SEAL_FILE, SEAL_SCHEMA, SIGNATURE_FILE } from "./seal-file.ts";
import { checkSignature } from "./signature.ts";
import { walkCampaign } from "./walk.ts";

/**
 * Writes `seal.json`: the hash of the plan, of each run record and of each attempt's manifest. Sealing again only adds
 * to it. What an earlier seal covered keeps the hash that it had then, so an edit made in between stays visible.
 */
export function sealCampaign(campaign: string): void {
  const earlier = readSeal(campaign);
  const hashes = new Map(earlier?.files);
  for (const { kind, path } of walkCampaign(campaign)) {
    if (kind === "partial") rmSync(`${campaign}/${path}`, { recursive: true, force: true });
    const sealed = kind === "attempt" ? `${path}/${MANIFEST_FILE}` : path;
    if ((kind !== "attempt" && kind !== "record") || hashes.has(sealed)) continue;
    const document = readDocument(`${campaign}/${sealed}`, MAX_RECORD_BYTES);
    if (document) hashes.set(sealed, document.sha256);
  }

  const { status } = checkSignature(campaign, earlier?.sha256);
  const broken = earlier?.broken === true || status === "other_seal" || status === "damaged";
  const files = [...hashes.keys()].sort().map((path) => ({ path, sha256: hashes.get(path) }));
  const text = toJson({ schema: SEAL_SCHEMA, version: 1, broken, files });
  if (digestOf(text).sha256 === earlier?.sha256) return;
  rmSync(`${campaign}/${SIGNATURE_FILE}`, { force: true });
  replaceFile(`${campaign}/${SEAL_FILE}`, text);
}
