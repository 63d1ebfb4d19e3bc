import type { KeyObject } from "node:crypto";
import { lstatSync } from "node:fs";
import { MANIFEST_FILE } from "../attempt/manifest.ts";
import { type AttemptCheck, type AttemptContents, checkAttempt } from "../attempt/verify.ts";
import { type Document, readDocument } from "../files.ts";
import type { Problem } from "../stored.ts";
import type { Read } from "./read.ts";
import { MAX_RECORD_BYTES, readSeal, SEAL_FILE, SIGNATURE_FILE } from "./seal-file.ts";
import { checkSignature, type SignatureCheck } from "./signature.ts";
import { readOnTwoThreads } from "./two-threads.ts";
import { walkCampaign } from "./walk.ts";

/** The size of a seal of about 3,000 attempts. Below that, starting a thread takes as long as it saves. */
const LARGE_SEAL_BYTES = 500_000;

export interface VerifyOptions {
  publicKey?: KeyObject;
  /** Whether a file that is no part of the evidence, such as a report, may be there. */
  allow?: (path: string) => boolean;
  /** Gets the plan and each run record as they were read. `isIntact` is false for one that is among the problems. */
  onRecord?: (path: string, document: Document, isIntact: boolean) => void;
  /** Gets each attempt, also one that was sealed and is gone. Its problems' paths start from its own folder. */
  onAttempt?: (path: string, check: AttemptCheck) => void;
}

export interface CampaignCheck {
  /** The SHA-256 of `seal.json`. Absent if there is none. */
  sealSha256?: string;
  signature: SignatureCheck;
  attempts: number;
  /** Without a seal, each attempt is still compared with its own manifest. */
  problems: Problem[];
}

/** Checks every hash in a campaign's folder. A second thread helps to read a large one. */
export function verifyCampaign(campaign: string, options: VerifyOptions = {}): CampaignCheck {
  const sealBytes = lstatSync(`${campaign}/${SEAL_FILE}`, { throwIfNoEntry: false })?.size ?? 0;
  if (sealBytes < LARGE_SEAL_BYTES) return compareWithSeal(campaign, [walkCampaign(campaign)], options);
  const { batches, stop } = readOnTwoThreads(campaign);
  try {
    return compareWithSeal(campaign, batches, options);
  } finally {
    stop();
  }
}

function compareWithSeal(campaign: string, batches: Iterable<Read[]>, options: VerifyOptions): CampaignCheck {
  const { publicKey, allow, onRecord, onAttempt } = options;
  const seal = readSeal(campaign);
  const signature = checkSignature(campaign, seal?.sha256, publicKey);
  const unseen = seal?.files;
  const problems: Problem[] = [];
  let attempts = 0;

  if (!seal) problems.push({ kind: "missing", path: SEAL_FILE });
  else if (seal.broken || signature.status === "other_seal") problems.push({ kind: "changed", path: SEAL_FILE });
  if (signature.status === "damaged") problems.push({ kind: "changed", path: SIGNATURE_FILE });

  const sealedHash = (path: string): string | undefined => {
    const sha256 = unseen?.get(path);
    unseen?.delete(path);
    return sha256;
  };

  const takeAttempt = (path: string, contents: AttemptContents): void => {
    const { files } = contents;
    const sha256 = sealedHash(`${path}/${MANIFEST_FILE}`);
    const isAdded = unseen !== undefined && sha256 === undefined && files.size > 0;
    const check: AttemptCheck = isAdded
      ? { problems: [...files.keys()].map((name) => ({ kind: "added", path: name })) }
      : checkAttempt(`${campaign}/${path}`, contents, sha256);
    for (const problem of check.problems) problems.push({ ...problem, path: `${path}/${problem.path}` });
    attempts += 1;
    onAttempt?.(path, check);
  };

  const takeRecord = (path: string, isFile: boolean): void => {
    const sha256 = sealedHash(path);
    const document = isFile ? readDocument(`${campaign}/${path}`, MAX_RECORD_BYTES) : undefined;
    const isIntact = document !== undefined && (unseen === undefined || document.sha256 === sha256);
    if (!isIntact) problems.push({ kind: unseen && sha256 === undefined ? "added" : "changed", path });
    if (document) onRecord?.(path, document, isIntact);
  };

  const take = (found: Read): void => {
    const { path } = found;
    if (found.kind === "attempt") takeAttempt(path, found);
    else if (found.kind === "record") takeRecord(path, found.isFile);
    else if (found.kind === "partial" ? seal : path !== SEAL_FILE && path !== SIGNATURE_FILE && !allow?.(path)) {
      problems.push({ kind: "added", path });
    }
  };

  for (const batch of batches) batch.forEach(take);

  for (const path of unseen?.keys() ?? []) {
    if (path.endsWith(`/${MANIFEST_FILE}`)) takeAttempt(path.slice(0, -MANIFEST_FILE.length - 1), { files: new Map() });
    else problems.push({ kind: "missing", path });
  }
  return { sealSha256: seal?.sha256, signature, attempts, problems };
}
