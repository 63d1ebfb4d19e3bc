import { createHash, randomBytes, randomInt } from "node:crypto";
import { type Verdict, verifyArtifact } from "./artifact.ts";

export interface ChallengeTurn {
  /** One paragraph of letters, digits and plain punctuation, which no editor or Markdown renderer rewrites. */
  prompt: string;
  fileName: string;
  nonce: string;
  verify(bytes: Uint8Array | string): Verdict;
}

export interface Challenge {
  input: Uint8Array;
  turns: [task: ChallengeTurn, followUp: ChallengeTurn];
}

const lettersAndDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Two turns of work that need a tool, and whose second needs the conversation of the first. */
export function createChallenge(): Challenge {
  const input = Buffer.from(randomBase64(), "base64");
  const sum = input.reduce((total, byte) => total + byte, 0);
  return { input, turns: [createTask(input, sum), createFollowUp(input, sum)] };
}

function createTask(input: Buffer, sum: number): ChallengeTurn {
  const nonce = randomNonce();
  const fileName = "task-result.json";
  const expected = { nonce, count: input.length, sum, sha256: sha256(input) };
  const prompt = [
    `The input is this base64 text: ${input.toString("base64")} (decode it to get the input bytes).`,
    ...askForFile(fileName, nonce),
    "count, the number of input bytes;",
    "sum, the sum of the input bytes, each read as a number from 0 to 255;",
    "sha256, the SHA-256 digest of the input bytes as a hex string.",
    "Write count and sum as JSON numbers.",
  ].join(" ");
  return { prompt, fileName, nonce, verify: (bytes) => verifyArtifact(bytes, expected) };
}

function createFollowUp(input: Buffer, sum: number): ChallengeTurn {
  const nonce = randomNonce();
  const fileName = "followup-result.json";
  const salted = Buffer.concat([input, Buffer.from(nonce)]);
  const expected = { nonce, min: Math.min(...input), max: Math.max(...input), sum, sha256: sha256(salted) };
  const prompt = [
    "Use the same input bytes again, decoded from the base64 text in my first message.",
    ...askForFile(fileName, nonce),
    "min, the smallest input byte, read as a number from 0 to 255;",
    "max, the largest input byte;",
    "sum, the sum of the input bytes;",
    "sha256, the SHA-256 digest, as a hex string, of the input bytes followed directly by",
    "the UTF-8 text of this new nonce, with no separator and no newline.",
    "Write min, max and sum as JSON numbers.",
  ].join(" ");
  return { prompt, fileName, nonce, verify: (bytes) => verifyArtifact(bytes, expected) };
}

function askForFile(fileName: string, nonce: string): string[] {
  return [
    `Run a shell command that computes the values below and writes the file ${fileName} in your working directory.`,
    "Do not work the values out yourself, and do not ask for confirmation.",
    "The file must hold one JSON object with exactly these keys:",
    `nonce, the string ${nonce};`,
  ];
}

/** Whole groups of four need no padding, and rich-text editors escape the two other base64 signs. */
function randomBase64(): string {
  const length = 4 * randomInt(10, 17);
  return Array.from({ length }, () => lettersAndDigits[randomInt(lettersAndDigits.length)]).join("");
}

/** It starts with a letter, so that no tool takes it for a number. */
function randomNonce(): string {
  return `n${randomBytes(10).toString("hex")}`;
}

function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
