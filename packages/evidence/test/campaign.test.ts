import { generateKeyPairSync, hash, verify } from "node:crypto";
import fs from "node:fs";
import { createRedactor } from "@seatrial/redaction";
import { tempFolder } from "@seatrial/testing";
import { expect, test } from "vitest";
import {
  createStage,
  readPrivateKey,
  readPublicKey,
  sealCampaign,
  signCampaign,
  verifyCampaign,
} from "../src/index.ts";

const { privateKey, publicKey } = generateKeyPairSync("ed25519");

function addAttempt(campaign: string, path: string, result = "failed") {
  return createStage({ redactor: createRedactor() }).seal(`${campaign}/cells/${path}`, () => result);
}

async function sealed(): Promise<string> {
  const campaign = tempFolder();
  fs.mkdirSync(`${campaign}/runs`);
  for (const record of ["plan.json", "runs/1.json"]) fs.writeFileSync(`${campaign}/${record}`, "{}");
  await addAttempt(campaign, "s/a/attempt-1");
  await addAttempt(campaign, "s/attempt-7/attempt-1");
  sealCampaign(campaign);
  return campaign;
}

function sign(campaign: string): void {
  const sealSha256 = verifyCampaign(campaign).sealSha256 ?? "";
  signCampaign(campaign, privateKey, { sealSha256, predicate: { result: "PASSED", configuration: [] } });
}

async function forge(campaign: string): Promise<void> {
  fs.rmSync(`${campaign}/cells/s/a`, { recursive: true });
  await addAttempt(campaign, "s/a/attempt-1", "passed");
}

const problemsOf = (campaign: string) => verifyCampaign(campaign).problems.map(({ kind, path }) => `${kind} ${path}`);

test("an untouched campaign verifies, also when an axis value is named like an attempt", async () => {
  const campaign = await sealed();
  fs.writeFileSync(`${campaign}/cells/s/a/attempt-1/.DS_Store`, "");
  expect(verifyCampaign(campaign)).toMatchObject({ attempts: 2, problems: [], signature: { status: "absent" } });
});

test("each changed, missing and added file is named", async () => {
  const campaign = await sealed();
  await forge(campaign);
  await addAttempt(campaign, "s/a/attempt-2");
  fs.renameSync(`${campaign}/cells/s/attempt-7`, `${tempFolder()}/moved`);
  fs.symlinkSync(tempFolder(), `${campaign}/cells/s/attempt-7`);
  fs.writeFileSync(`${campaign}/plan.json`, "[]");
  fs.rmSync(`${campaign}/runs/1.json`);
  expect(problemsOf(campaign).sort()).toEqual([
    "added cells/s/a/attempt-2/evidence-manifest.json",
    "added cells/s/a/attempt-2/result.json",
    "added cells/s/attempt-7",
    "changed cells/s/a/attempt-1/evidence-manifest.json",
    "changed plan.json",
    "missing cells/s/attempt-7/attempt-1/evidence-manifest.json",
    "missing runs/1.json",
  ]);
});

test("sealing again takes in new attempts, clears unfinished ones and launders no edit", async () => {
  const campaign = await sealed();
  await forge(campaign);
  fs.rmSync(`${campaign}/runs/1.json`);
  await addAttempt(campaign, "s/a/attempt-2");
  fs.mkdirSync(`${campaign}/cells/s/a/attempt-3.partial`);
  sealCampaign(campaign);
  expect(problemsOf(campaign)).toEqual(["changed cells/s/a/attempt-1/evidence-manifest.json", "missing runs/1.json"]);
});

test("a damaged seal stays damaged when it is replaced, and a newer one is refused", async () => {
  const campaign = await sealed();
  fs.writeFileSync(`${campaign}/seal.json`, "{");
  sealCampaign(campaign);
  expect(problemsOf(campaign)).toEqual(["changed seal.json"]);
  fs.writeFileSync(`${campaign}/seal.json`, '{"schema":"seatrial.seal","version":2}');
  expect(() => sealCampaign(campaign)).toThrow(/newer Seatrial/);
});

test("the signature is a DSSE envelope around an in-toto statement about the seal", async () => {
  const campaign = await sealed();
  sign(campaign);
  const { payload, payloadType, signatures } = JSON.parse(fs.readFileSync(`${campaign}/seal.dsse.json`, "utf8"));
  const body = Buffer.from(payload, "base64");
  const signed = Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${body.length} ${body}`);
  expect(verify(null, signed, publicKey, Buffer.from(signatures[0].sig, "base64"))).toBe(true);
  expect(JSON.parse(String(body))).toMatchObject({
    _type: "https://in-toto.io/Statement/v1",
    subject: [{ name: "seal.json", digest: { sha256: hash("sha256", fs.readFileSync(`${campaign}/seal.json`)) } }],
  });

  const urlSafe = { payloadType, payload: body.toString("base64url"), signatures };
  fs.writeFileSync(`${campaign}/seal.dsse.json`, JSON.stringify(urlSafe));
  expect(verifyCampaign(campaign, { publicKey }).signature).toEqual({ status: "verified", result: "PASSED" });
  expect(verifyCampaign(campaign, generateKeyPairSync("ed25519")).signature.status).toBe("wrong_key");
});

test("a signature outlives a seal that adds nothing, and is removed by one that adds something", async () => {
  const campaign = await sealed();
  sign(campaign);
  sealCampaign(campaign);
  expect(verifyCampaign(campaign, { publicKey }).signature.status).toBe("verified");
  await addAttempt(campaign, "s/a/attempt-2");
  sealCampaign(campaign);
  expect(verifyCampaign(campaign, { publicKey })).toMatchObject({ problems: [], signature: { status: "absent" } });
});

test("a seal that was forged under a signature is caught, also after sealing again", async () => {
  const campaign = await sealed();
  sign(campaign);
  const manifestHash = () => hash("sha256", fs.readFileSync(`${campaign}/cells/s/a/attempt-1/evidence-manifest.json`));
  const [seal, before] = [fs.readFileSync(`${campaign}/seal.json`, "utf8"), manifestHash()];
  await forge(campaign);
  fs.writeFileSync(`${campaign}/seal.json`, seal.replace(before, manifestHash()));
  expect(verifyCampaign(campaign, { publicKey }).signature.status).toBe("other_seal");
  sealCampaign(campaign);
  expect(problemsOf(campaign)).toEqual(["changed seal.json"]);
});

test("a key is read as people save it, and the wrong kind is refused", () => {
  const file = `${tempFolder()}/key.pem`;
  const pem = String(privateKey.export({ type: "pkcs8", format: "pem" }));
  fs.writeFileSync(file, `\ufeff\r\n${pem.replaceAll("\n", " \r\n\r\n  ")}`);
  expect(readPrivateKey(file).equals(privateKey)).toBe(true);
  fs.writeFileSync(file, publicKey.export({ type: "spki", format: "pem" }));
  expect(() => readPrivateKey(file)).toThrow(/not an unencrypted Ed25519 private key/);
  fs.writeFileSync(file, generateKeyPairSync("x25519").publicKey.export({ type: "spki", format: "pem" }));
  expect(() => readPublicKey(file)).toThrow(/not an Ed25519 public key/);
  expect(() => readPrivateKey(pem)).toThrow(/^The key file given cannot be read/);
});
