import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { EvidenceError, systemCode } from "../errors.ts";

const MAX_KEY_BYTES = 64 * 1024;

export function readPrivateKey(file: string): KeyObject {
  const advice = "Make one with: openssl genpkey -algorithm ed25519 -out private.pem";
  return readKey(file, createPrivateKey, `an unencrypted Ed25519 private key in PEM form. ${advice}`);
}

export function readPublicKey(file: string): KeyObject {
  const advice = "Get it from the private one with: openssl pkey -in private.pem -pubout -out public.pem";
  return readKey(file, createPublicKey, `an Ed25519 public key in PEM form. ${advice}`);
}

function readKey(file: string, parse: (pem: string) => KeyObject, wanted: string): KeyObject {
  // A key pasted into a CI setting picks up indentation, blank lines and carriage returns.
  const pem = readStart(file)
    .trim()
    .replace(/\s*\n\s*/g, "\n");
  try {
    const key = parse(pem);
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch {
    // OpenSSL's reason ("unsupported") would tell the user less than the message below.
  }
  throw new EvidenceError("key_invalid", `${file} is not ${wanted}`);
}

function readStart(file: string): string {
  const bytes = Buffer.alloc(MAX_KEY_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } catch (error) {
    // What was given in place of a path may be the key itself.
    const name = file.includes("-----") ? "given" : file;
    throw new EvidenceError(
      "key_invalid",
      `The key file ${name} cannot be read (${systemCode(error)}). Check its path.`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
