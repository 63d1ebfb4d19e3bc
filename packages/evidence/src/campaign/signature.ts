import { createPublicKey, hash, type KeyObject, sign, verify } from "node:crypto";
import { readDocument, replaceFile } from "../files.ts";
import { isListOf, parseObject, toJson } from "../stored.ts";
import { exists, MAX_RECORD_BYTES, SEAL_FILE, SIGNATURE_FILE } from "./seal-file.ts";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";
const PREDICATE_TYPE = "https://in-toto.io/attestation/test-result/v0.1";
const MAX_SIGNATURES = 16;

interface Resource {
  name: string;
  digest: Record<string, string>;
}

/** The predicate of an in-toto test result. */
interface TestResult {
  result: "PASSED" | "WARNED" | "FAILED";
  configuration: Resource[];
  passedTests?: string[];
  warnedTests?: string[];
  failedTests?: string[];
}

export interface SignatureCheck {
  /** `unchecked`: it is for this seal, and no key was given. `other_seal`: the seal was changed after signing. */
  status: "absent" | "unchecked" | "verified" | "wrong_key" | "other_seal" | "damaged";
  /** What the signer said of the campaign. Present only once verified. */
  result?: string;
}

export interface Claim {
  /** From `verifyCampaign`, so that what is signed is what was checked. */
  sealSha256: string;
  /** What was tested, such as a source revision. */
  subjects?: Resource[];
  predicate: TestResult;
}

/** Writes `seal.dsse.json`: an in-toto statement about the seal, in a DSSE envelope. */
export function signCampaign(campaign: string, privateKey: KeyObject, claim: Claim): void {
  const subject = [{ name: SEAL_FILE, digest: { sha256: claim.sealSha256 } }, ...(claim.subjects ?? [])];
  const statement = { _type: STATEMENT_TYPE, subject, predicateType: PREDICATE_TYPE, predicate: claim.predicate };
  const payload = Buffer.from(JSON.stringify(statement));
  const keyid = hash("sha256", createPublicKey(privateKey).export({ type: "spki", format: "der" }));
  const signatures = [{ keyid, sig: sign(null, signedBytes(payload), privateKey).toString("base64") }];
  const envelope = { payloadType: PAYLOAD_TYPE, payload: payload.toString("base64"), signatures };
  replaceFile(`${campaign}/${SIGNATURE_FILE}`, toJson(envelope));
}

export function checkSignature(campaign: string, sealSha256?: string, publicKey?: KeyObject): SignatureCheck {
  const file = `${campaign}/${SIGNATURE_FILE}`;
  if (!exists(file)) return { status: "absent" };
  const envelope = parseObject(readDocument(file, MAX_RECORD_BYTES)?.text ?? "");
  const isEnvelope = envelope?.payloadType === PAYLOAD_TYPE && isListOf(envelope.signatures, { sig: "string" });
  if (!isEnvelope || typeof envelope.payload !== "string") return { status: "damaged" };

  const payload = Buffer.from(envelope.payload, "base64");
  const signatures = (envelope.signatures as { sig: string }[]).slice(0, MAX_SIGNATURES);
  const isSignedBy = (key: KeyObject): boolean =>
    signatures.some(({ sig }) => verify(null, signedBytes(payload), key, Buffer.from(sig, "base64")));
  if (publicKey && !isSignedBy(publicKey)) return { status: "wrong_key" };

  const statement = parseObject(payload.toString());
  const isStatement = statement?._type === STATEMENT_TYPE && statement.predicateType === PREDICATE_TYPE;
  if (!isStatement || !isListOf(statement.subject, { name: "string" })) return { status: "damaged" };
  const seal = (statement.subject as Partial<Resource>[]).find(({ name }) => name === SEAL_FILE);
  if (sealSha256 === undefined || seal?.digest?.sha256 !== sealSha256) return { status: "other_seal" };
  if (!publicKey) return { status: "unchecked" };
  return { status: "verified", result: (statement.predicate as TestResult | undefined)?.result };
}

/** DSSE's pre-authentication encoding. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
