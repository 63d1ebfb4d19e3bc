import path from "node:path";
import type { EvidenceErrorCode } from "../errors.ts";
import { MANIFEST_FILE, RESULT_FILE } from "./manifest.ts";

const TEXT = ["txt", "log", "out", "err", "md", "json", "jsonl", "ndjson", "csv", "tsv", "xml", "html", "yaml", "yml"];
const PIXELS = ["png", "jpg", "jpeg", "webp", "gif", "webm", "mp4"];
const ALLOWED = [...TEXT, "toml", "diff", "patch", "bin", "zip", "tar", "gz", "tgz", ...PIXELS];

const PART = String.raw`[\p{L}\p{N}_][\p{L}\p{M}\p{N}._+@=,() -]*`;
const NAME = new RegExp(`^${PART}(?:/${PART}){0,7}$`, "u");
const MAX_NAME_BYTES = 200;

export interface Refusal {
  code: EvidenceErrorCode;
  advice: string;
}

export function hasPixels(name: string): boolean {
  return PIXELS.includes(typeOf(name));
}

export function checkName(name: unknown, taken: Iterable<string>): Refusal | undefined {
  const isPlain = typeof name === "string" && Buffer.byteLength(name) <= MAX_NAME_BYTES && NAME.test(name);
  if (!isPlain || clashes(name, RESULT_FILE) || clashes(name, MANIFEST_FILE)) {
    const advice = `Use a plain relative name such as logs/agent.txt, other than ${RESULT_FILE} and ${MANIFEST_FILE}.`;
    return { code: "attachment_name_invalid", advice };
  }
  if (!ALLOWED.includes(typeOf(name))) {
    return { code: "attachment_type_not_allowed", advice: `End the name with one of .${ALLOWED.join(" .")}` };
  }
  if ([...taken].some((other) => clashes(name, other))) {
    return { code: "attachment_name_repeated", advice: "That name is taken. Give each attachment its own." };
  }
  return undefined;
}

function typeOf(name: string): string {
  return path.extname(name).slice(1).toLowerCase();
}

/** Evidence gets copied to file systems that ignore case, and a file cannot also be a folder. */
function clashes(first: string, second: string): boolean {
  const [one = "", other = ""] = [first, second].map((name) => `${name.toLowerCase()}/`);
  return one.startsWith(other) || other.startsWith(one);
}
