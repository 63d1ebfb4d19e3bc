import { MANIFEST_FILE, RESULT_FILE } from "../attempt/manifest.ts";
import type { AttemptContents } from "../attempt/verify.ts";
import { type Document, readDocument } from "../files.ts";
import { type Branch, type Found, walkCampaign } from "./walk.ts";

/** A larger file waits until it is checked, when its manifest says how large it may be. */
const MAX_READ_AHEAD_BYTES = 64 * 1024;

export type Read = Found & Omit<AttemptContents, "files">;

/** Walks these branches, and reads the two files that every attempt has. It judges nothing. */
export function readBranches(campaign: string, branches: Branch[]): Read[] {
  return walkCampaign(campaign, branches).map((found) => {
    if (found.kind !== "attempt") return found;
    const { kind, path, files } = found;
    const read = (name: string): Document | undefined =>
      files.get(name) ? readDocument(`${campaign}/${path}/${name}`, MAX_READ_AHEAD_BYTES) : undefined;
    return { kind, path, files, manifest: read(MANIFEST_FILE), result: read(RESULT_FILE) };
  });
}
